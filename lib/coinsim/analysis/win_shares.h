// Internal. Playing a game for its shares of a win.
#pragma once

#include "coinsim/analysis/shares.h"
#include "coinsim/analysis/volume.h"
#include "coinsim/search/luck.h"
#include "coinsim/seats/rollout.h"

namespace coinsim::analysis {

template <class V>
struct WinShares {
  std::optional<typename V::GameResult> result;  // unless the evaluator judged it
  Chances<V> wins;                               // they add up to 1, but one may be outside 0 to 1
  PerSeat<V, double> leads;                      // each final total, less the best other's

  void add(const Outlook<V>& outlook, double weight) {
    wins.add(outlook.chances(), weight);
    for (const auto faction : V::seats) leads[faction] += weight * outlook.lead(faction);
  }
  void add(const typename V::GameResult& end, double weight) {
    add(outlook_at_end<V>(end.score, end.winner), weight);
  }
};

// A control variate, as in GNU Backgammon's rollouts. Each term of luck has a mean of zero given
// all before it, so taking their sum off the result leaves its mean alone, and cancels most of its
// noise.
template <class V>
WinShares<V> play_for_shares(const Simulation<V>& simulation, RandomStreams streams) {
  // A truncated game goes on if it could end within so many more cards.
  constexpr int cards_played_out = 3;
  Rollout<V> rollout(simulation, streams);
  WinShares<V> shares;
  if (!counts_shares(simulation)) {
    shares.add(shares.result.emplace(rollout.play()), 1);
    return shares;
  }
  Game<V>& game = rollout.game;
  const Seating<V> seating = seating_of(game);
  LuckMeter<V> meter(simulation.evaluator, seating, game.state.calendar, simulation.banned);
  const bool takes_luck_off = simulation.reduces_variance();
  const bool truncates = simulation.truncates();
  if (takes_luck_off) game.observer = &meter;
  for (int cards = 0; !shares.result; ++cards) {
    const int to_go = std::max(0, simulation.truncate - cards);
    const bool plays_on = !truncates || end_is_near(game.state, to_go + cards_played_out);
    if (to_go == 0 && !plays_on) {
      shares.add(Judge<V>(simulation.evaluator).with_check(game.state, seating), 1);
      break;
    }
    if (plays_on && takes_luck_off &&
        V::Analysis::finish_for_shares(shares, simulation, rollout, streams)) {
      break;
    }
    if ((shares.result = rollout.next_card())) shares.add(*shares.result, 1);
  }
  shares.wins.add(meter.total, -1);
  return shares;
}

template <class V>
struct ShortGame {
  Outlook<V> outlook;
  bool ended;
};

inline constexpr int every_card = 99;

// Plays so many cards, and a last Round that is sure to follow. The evaluator judges the game if it
// goes on from there.
template <class V>
ShortGame<V> play_short_game(const Simulation<V>& simulation, RandomStreams streams, int cards) {
  Rollout<V> rollout(simulation, streams);
  const Game<V>& game = rollout.game;
  for (; cards > 0 || must_end(game.state.calendar); --cards) {
    if (const auto result = rollout.next_card()) {
      return {outlook_at_end<V>(result->score, result->winner), true};
    }
  }
  return {Judge<V>(simulation.evaluator)(game.state, seating_of(game)), false};
}

}  // namespace coinsim::analysis

// Internal. How one player does against three of another.
#pragma once

#include "coinsim/analysis/win_shares.h"
#include "coinsim/sim/blocks.h"
#include "coinsim/sim/runner.h"

namespace coinsim::analysis {

template <class V>
struct Contestant {
  Play play = Play::quick;
  Evaluator<V> evaluator;
};

template <class V>
struct Match {
  Contestant<V> player;
  Contestant<V> opponent;
  std::vector<State<V>> starts;  // each deck takes the next
};

namespace match_counter {
inline constexpr std::size_t decks = 0;
inline constexpr std::size_t share_of_deck = 1;
constexpr std::size_t share_as(std::size_t seat) { return 3 + 2 * seat; }
inline constexpr std::size_t end = share_as(4);
}  // namespace match_counter

inline constexpr int games_to_a_deck = 4;

struct MatchResult {
  enum class Verdict : std::uint8_t { unclear, better, worse };

  // By three standard errors, and not the usual two, so that it may be asked again and again.
  Verdict verdict() const {
    constexpr double reaches = 1.5;  // an interval reaches two standard errors
    constexpr double even = 1.0 / games_to_a_deck;
    if (share.value - reaches * (share.value - share.low) > even) return Verdict::better;
    return share.value + reaches * (share.high - share.value) < even ? Verdict::worse
                                                                     : Verdict::unclear;
  }

  std::int64_t games = 0;
  chance::Estimate share;  // of the wins, where an equal player has a quarter
  std::array<chance::Estimate, games_to_a_deck> by_seat;
};

inline MatchResult match_from(const sim::Tally& tally) {
  const std::int64_t decks = tally[match_counter::decks];
  MatchResult result{games_to_a_deck * decks,
                     mean_share(tally, match_counter::share_of_deck, decks)};
  for (std::size_t seat = 0; seat < games_to_a_deck; ++seat) {
    result.by_seat[seat] = mean_share(tally, match_counter::share_as(seat), decks);
  }
  return result;
}

// Each deck is played four times, with the player in each seat, so neither a seat's strength nor a
// deck's favour counts for it. Luck is measured by the built-in weights, which favours neither
// side.
template <class V>
void play_deck(const Match<V>& match, std::int64_t deck, const sim::Plan& plan, sim::Tally& tally) {
  double sum = 0;
  for (const auto seat : V::seats) {
    Simulation<V> table{match.starts[deck % match.starts.size()]};
    for (const auto faction : V::seats) {
      const Contestant<V>& sitter = faction == seat ? match.player : match.opponent;
      table.play[faction] = sitter.play;
      table.seat_evaluators[faction] = sitter.evaluator;
    }
    const double share = play_for_shares(table, streams_of_trial(plan, deck)).wins[seat];
    add_share(tally, match_counter::share_as(index(seat)), share);
    sum += share;
  }
  add_share(tally, match_counter::share_of_deck, sum / games_to_a_deck);
  ++tally[match_counter::decks];
}

// The games are rounded up to whole decks.
template <class V>
sim::Tally tally_match(const Match<V>& match, const sim::Plan& plan) {
  for (const State<V>& start : match.starts) check_simulation(Simulation<V>{start});
  const auto play = [&](sim::Range games, sim::Tally& tally) {
    play_deck(match, games.begin / games_to_a_deck, plan, tally);
  };
  const auto width = [](const sim::Tally& tally) { return match_from(tally).share.width(); };
  return sim::run(plan, {match_counter::end, games_to_a_deck, play, width});
}

// The same, but it stops as soon as the verdict is clear.
template <class V>
MatchResult play_until_clear(const Match<V>& match, const sim::Plan& plan) {
  constexpr std::int64_t decks_between_looks = 100;
  const sim::Tally none{.counts = std::vector<std::int64_t>(match_counter::end)};
  sim::Tally all = none;
  sim::in_order<sim::Tally>(
      {.range = {0, (plan.trials + games_to_a_deck - 1) / games_to_a_deck},
       .threads = plan.threads,
       .progress = plan.interactive ? "decks" : "",
       .interruptible = plan.interactive},
      [&](sim::Range deck, sim::Tally& one) { play_deck(match, deck.begin, plan, one = none); },
      [&](const sim::Tally& one) {
        all += one;
        return all[match_counter::decks] % decks_between_looks != 0 ||
               match_from(all).verdict() == MatchResult::Verdict::unclear;
      });
  return match_from(all);
}

}  // namespace coinsim::analysis

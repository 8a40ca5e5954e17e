#include "coinsim/liberty/analysis/forecast/win_shares.h"

#include <cmath>

#include "coinsim/chance/ranges.h"
#include "coinsim/liberty/players/search/truncated_rollout.h"

namespace coinsim::liberty {
namespace {

// Of the last Campaign; the game itself is the first. Two or three gain the most for equal time.
constexpr std::uint64_t playings = 2;
// A truncated game goes on if it could end within so many more cards.
constexpr int cards_played_out = 3;

bool can_replay(const Calendar& calendar) {
  return calendar.year == calendar.last_year && calendar.current == Card::none &&
         calendar.next != Card::none;
}

void add_outlook(WinShares& shares, const Outlook& outlook, double weight) {
  shares.wins.add(chances_in(outlook), weight);
  for (const Faction faction : all_factions) {
    shares.leads[faction] += weight * outlook.lead(faction);
  }
}

void add_result(WinShares& shares, const GameResult& result, double weight) {
  add_outlook(shares, outlook_at_end(result.score, result.winner), weight);
}

// Rao-Blackwellization. The last Campaign is played with its Winter Quarters card taken out, and
// wherever that could have come (2.1), a copy ends there and counts for the chance of that place.
// Returns the result with the card where the deck had it.
GameResult add_every_winter(WinShares& shares, const Simulation& simulation, Rollout& rollout) {
  const Calendar& calendar = rollout.game.state.calendar;
  auto [winter, depth] = rollout.deck.bury_winter_quarters();
  LuckMeter meter(simulation.evaluator, seating_of(rollout.game), calendar, simulation.banned);
  meter.only_events_come = true;
  rollout.game.observer = &meter;
  GameResult dealt;
  for (double weight = 1.0 / playings;; rollout.next_card(), --depth) {
    shares.wins.add(std::exchange(meter.total, {}), -weight);
    const double chance = winter_chance(calendar);
    if (chance == 0) continue;
    const GameResult result = rollout.result_with(winter);
    add_result(shares, result, weight * chance);
    if (depth == 0) dealt = result;
    if (chance == 1) break;
    weight *= 1 - chance;
  }
  rollout.game.observer = nullptr;
  return dealt;
}

// The evaluator cannot foresee the close turns that end a game, so more of their luck goes by
// playing the last Campaign again.
void add_last_campaign(WinShares& shares, Simulation simulation, Rollout& rollout,
                       RandomStreams streams) {
  simulation.position = rollout.game.state;
  simulation.half_played.reset();
  shares.result = add_every_winter(shares, simulation, rollout);
  for (std::uint64_t playing = 1; playing < playings; ++playing) {
    Rollout again(simulation,
                  {streams.seed, streams.game + playing * chance::first_game::of_replays});
    add_every_winter(shares, simulation, again);
  }
}

}  // namespace

// A control variate, as in GNU Backgammon's rollouts. Each term of luck has a mean of zero given
// all before it, so taking their sum off the result leaves its mean alone, and cancels most of its
// noise.
WinShares play_for_shares(const Simulation& simulation, RandomStreams streams) {
  Rollout rollout(simulation, streams);
  WinShares shares;
  if (!counts_shares(simulation)) {
    add_result(shares, shares.result.emplace(rollout.play()), 1);
    return shares;
  }
  Game& game = rollout.game;
  const Seating seating = seating_of(game);
  LuckMeter meter(simulation.evaluator, seating, game.state.calendar, simulation.banned);
  const bool takes_luck_off = simulation.reduces_variance();
  const bool truncates = simulation.truncates();
  if (takes_luck_off) game.observer = &meter;
  for (int cards = 0; !shares.result; ++cards) {
    const int to_go = std::max(0, simulation.truncate - cards);
    const bool plays_on = !truncates || end_is_near(game.state, to_go + cards_played_out);
    if (to_go == 0 && !plays_on) {
      add_outlook(shares, Judge(simulation.evaluator).with_check(game.state, seating), 1);
      break;
    }
    if (plays_on && takes_luck_off && can_replay(game.state.calendar)) {
      add_last_campaign(shares, simulation, rollout, streams);
    } else if ((shares.result = rollout.next_card())) {
      add_result(shares, *shares.result, 1);
    }
  }
  shares.wins.add(meter.total, -1);
  return shares;
}

ShortGame play_short_game(const Simulation& simulation, RandomStreams streams, int cards) {
  Rollout rollout(simulation, streams);
  const Game& game = rollout.game;
  for (; cards > 0 || must_end(game.state.calendar); --cards) {
    if (const auto result = rollout.next_card()) {
      return {outlook_at_end(result->score, result->winner), true};
    }
  }
  return {Judge(simulation.evaluator)(game.state, seating_of(game)), false};
}

}  // namespace coinsim::liberty

#include "coinsim/liberty/analysis/forecast/less_luck.h"

#include <cmath>

#include "coinsim/chance/ranges.h"
#include "coinsim/liberty/players/search/settings.h"
#include "coinsim/liberty/players/seats/rollout.h"

namespace coinsim::liberty {
namespace {

constexpr double steps_to_one = 1024;

// The game itself is the first. Two or three gain the most for equal time.
constexpr std::uint64_t replays = 2;

bool can_replay(const Calendar& calendar) {
  return calendar.year == calendar.last_year && calendar.current == Card::none &&
         calendar.next != Card::none;
}

Simulation going_on_from(const State& state, Simulation simulation) {
  simulation.position = state;
  simulation.half_played.reset();
  return simulation;
}

using Ends = std::function<void(const GameResult&, double)>;

struct EveryWinter {
  GameResult dealt;  // with Winter Quarters where the deck had it
  Chances luck;
};

// Rao-Blackwellization. The game is played with its Winter Quarters card taken out, and wherever
// that could have come, a copy ends there and counts for the chance of that place.
EveryWinter play_every_winter(const Simulation& simulation, Rollout& rollout, const Ends& ends) {
  const Calendar& calendar = rollout.game.state.calendar;
  // Until an Event is on deck and the card before it is done, the deal is left as it is.
  while (!can_replay(calendar)) {
    if (const auto result = rollout.next_card()) return ends(*result, 1), EveryWinter{*result};
  }
  auto [winter, depth] = rollout.deck.bury_winter_quarters();
  LuckMeter meter(simulation.evaluator, seating_of(rollout.game), calendar,
                  simulation.all_banned());
  meter.only_events_come = true;
  if (simulation.reduces_variance()) rollout.game.observer = &meter;
  EveryWinter played{};
  for (double still_going = 1;; rollout.next_card(), --depth) {
    played.luck.add(std::exchange(meter.total, {}), still_going);
    const double chance = winter_chance(calendar);
    if (chance == 0) continue;
    const GameResult result = rollout.result_with(winter);
    ends(result, still_going * chance);
    if (depth == 0) played.dealt = result;
    if (chance == 1) break;
    still_going *= 1 - chance;
  }
  rollout.game.observer = nullptr;
  return played;
}

}  // namespace

Chances for_every_winter(const Simulation& simulation, RandomStreams streams, const Ends& ends) {
  Rollout rollout(simulation, streams);
  return play_every_winter(simulation, rollout, ends).luck;
}

// A control variate, as in GNU Backgammon's rollouts. Each term of luck has a mean of zero given
// all before it, so taking their sum off the result leaves its mean alone, and cancels most of its
// noise. In the last Campaign the result and its replays have the same mean, so their difference is
// such a term too.
MeasuredGame play_measured(const Simulation& simulation, RandomStreams streams) {
  Rollout rollout(simulation, streams);
  Game& game = rollout.game;
  LuckMeter meter(simulation.evaluator, seating_of(game), game.state.calendar,
                  simulation.all_banned());
  if (simulation.reduces_variance()) game.observer = &meter;
  const auto ended = [&](const GameResult& result) {
    MeasuredGame measured{result, {}, meter.total};
    measured.outcome[result.winner] = 1;
    return measured;
  };
  for (int cards = 0;; ++cards) {
    const int to_go = std::max(0, simulation.truncate - cards);
    const bool plays_on = simulation.truncate == 0 ||
                          end_is_near(game.state, to_go + search_settings.cards_played_out);
    if (to_go == 0 && !plays_on) return {{}, meter.chances(game.state), meter.total};
    if (plays_on && simulation.reduces_variance() && can_replay(game.state.calendar)) break;
    if (const auto result = rollout.next_card()) return ended(*result);
  }

  const Simulation last_campaign = going_on_from(game.state, simulation);
  Chances replayed;  // their mean result, less its luck
  const auto count = [&](const GameResult& result, double share) {
    replayed[result.winner] += share / replays;
  };
  const EveryWinter first = play_every_winter(simulation, rollout, count);
  replayed.add(first.luck, -1.0 / replays);
  for (std::uint64_t replay = 1; replay < replays; ++replay) {
    const RandomStreams other{streams.seed, streams.game + replay * chance::first_game::of_replays};
    replayed.add(for_every_winter(last_campaign, other, count), -1.0 / replays);
  }
  MeasuredGame measured = ended(first.dealt);
  measured.luck.add(measured.outcome).add(replayed, -1);
  return measured;
}

void add_reduced(sim::Tally& tally, std::size_t counter, double result) {
  tally.add_sample(counter, std::llround(result * steps_to_one));
}

chance::Estimate reduced_chance(const sim::Tally& tally, std::size_t counter) {
  return chance::mean_score(tally[counter] / steps_to_one,
                            tally[counter + 1] / steps_to_one / steps_to_one, tally.trials);
}

chance::Estimate reduced_change(const sim::Tally& tally, std::size_t counter) {
  return chance::mean_lead(tally[counter] / steps_to_one,
                           tally[counter + 1] / steps_to_one / steps_to_one, tally.trials);
}

}  // namespace coinsim::liberty

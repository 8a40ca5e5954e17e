#include "coinsim/liberty/analysis/forecast/less_luck.h"

#include <cmath>

#include "coinsim/chance/ranges.h"
#include "coinsim/liberty/players/seats/rollout.h"

namespace coinsim::liberty {
namespace {

constexpr double steps_to_one = 1024;

// From three to six gain about the same for equal time.
constexpr std::uint64_t replays = 4;

bool can_replay(const Calendar& calendar) {
  return calendar.year == calendar.last_year && calendar.current == Card::none &&
         calendar.next != Card::none;
}

Simulation going_on_from(const State& state, Simulation simulation) {
  simulation.position = state;
  simulation.half_played.reset();
  return simulation;
}

}  // namespace

Chances wins_over_every_winter(const Simulation& simulation, RandomStreams streams) {
  Rollout rollout(simulation, streams);
  const Card winter = rollout.deck.bury_winter_quarters();
  Chances wins;
  double still_going = 1;
  for (;; rollout.next_card()) {
    const double chance = winter_chance(rollout.game.state.calendar);
    if (chance == 0) continue;
    State now = rollout.game.state;
    now.calendar.current = winter;
    wins[Rollout(going_on_from(now, simulation), streams).play().winner] += still_going * chance;
    if (chance == 1) return wins;
    still_going *= 1 - chance;
  }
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
  game.observer = &meter;
  while (!can_replay(game.state.calendar)) {
    if (const auto result = rollout.next_card()) return {*result, meter.total};
  }
  game.observer = nullptr;

  const Simulation last_campaign = going_on_from(game.state, simulation);
  MeasuredGame measured{rollout.play(), meter.total};
  measured.luck[measured.result.winner] += 1;
  for (std::uint64_t replay = 1; replay <= replays; ++replay) {
    const RandomStreams other{streams.seed, streams.game + replay * chance::first_game::of_replays};
    measured.luck.add(wins_over_every_winter(last_campaign, other), -1.0 / replays);
  }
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

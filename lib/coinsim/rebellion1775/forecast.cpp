#include "coinsim/rebellion1775/forecast.h"

#include <memory>

#include "coinsim/rebellion1775/chain.h"
#include "coinsim/rebellion1775/fight.h"
#include "coinsim/sim/runner.h"

namespace coinsim::rebellion1775 {
namespace {

using chance::Estimate;

// Where a tally counts what. The three chances come first, and a mean takes two counters.
namespace counter {
constexpr std::size_t wins(Side side) { return index(side); }
constexpr std::size_t no_winner = 2;
constexpr std::size_t chances = 3;
constexpr std::size_t rounds = 3;
constexpr std::size_t killed(Side side) { return 5 + 2 * index(side); }
constexpr std::size_t fled(Side side) { return 9 + 2 * index(side); }
constexpr std::size_t retreated(Side side) { return 13 + 2 * index(side); }
constexpr std::size_t survivors(Side side, int units) { return 17 + 2 * units + index(side); }
constexpr std::size_t count = survivors(Side::british, units_in(cubes[Side::americans]) + 1);
static_assert(units_in(cubes[Side::americans]) >= units_in(cubes[Side::british]));
}  // namespace counter

double widest_battle_chance(const sim::Tally& tally) {
  double widest = sim::widest_of_first(counter::chances)(tally);
  for (auto i = counter::survivors(Side{}, 0); i < counter::count; ++i) {
    widest = std::max(widest, tally.chance(i).width());
  }
  return widest;
}

void count_fight(const Fight& fought, sim::Tally& tally) {
  if (const auto side = fought.winner) {
    ++tally[counter::wins(*side)];
    ++tally[counter::survivors(*side, units_in(fought.left[*side]))];
  } else {
    ++tally[counter::no_winner];
  }
  tally.add_sample(counter::rounds, fought.rounds);
  for (const Side side : sides) {
    tally.add_sample(counter::killed(side), fought.killed[side]);
    tally.add_sample(counter::fled(side), fought.fled[side]);
    tally.add_sample(counter::retreated(side), fought.retreated[side]);
  }
}

Odds<Estimate> estimates(const sim::Tally& tally) {
  Odds<Estimate> odds{.p_no_winner = tally.chance(counter::no_winner),
                      .mean_rounds = tally.mean(counter::rounds)};
  for (const Side side : sides) {
    odds.side[side] = {tally.chance(counter::wins(side)), tally.mean(counter::killed(side)),
                       tally.mean(counter::fled(side)), tally.mean(counter::retreated(side))};
    for (int units = 1; units <= units_in(cubes[side]); ++units) {
      const std::size_t at = counter::survivors(side, units);
      if (tally[at] > 0) odds.side[side].survivors[units] = tally.chance(at);
    }
  }
  return odds;
}

Odds<Estimate> estimates(const BattleOdds& exact) {
  using chance::exactly;
  Odds<Estimate> odds{.p_no_winner = exactly(exact.p_no_winner),
                      .mean_rounds = exactly(exact.mean_rounds)};
  for (const Side side : sides) {
    const auto& own = exact.side[side];
    odds.side[side] = {exactly(own.p_wins), exactly(own.mean_killed), exactly(own.mean_fled),
                       exactly(own.mean_retreated)};
    for (const auto& [units, p] : own.survivors) odds.side[side].survivors[units] = exactly(p);
  }
  return odds;
}

}  // namespace

Forecast forecast(const Battle& battle, sim::Plan plan, int hits) {
  const auto chain = fits_exactly(battle) ? std::make_unique<const Chain>(battle) : nullptr;
  Forecast result;
  for (const Side side : sides) {
    result.gives_up[side] = units_to_give_up(battle, chain.get(), side, hits);
  }
  if (chain && plan.trials == 0) {
    result.odds = estimates(chain->odds());
    return result;
  }
  if (plan.trials == 0) plan.trials = trials_when_too_large;
  const auto trial = [&](chance::Stream& stream, sim::Tally& tally) {
    count_fight(fight(battle, chain.get(), stream), tally);
  };
  const sim::Tally tally = sim::run(plan, counter::count, trial, widest_battle_chance);
  result.odds = estimates(tally);
  result.trials = tally.trials;
  return result;
}

}  // namespace coinsim::rebellion1775

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include "coinsim/falling_sky/battle.h"

namespace coinsim::falling_sky {
namespace {

void falling_sky_battle(benchmark::State& state, const Battle& battle) {
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(outcomes(battle));
  rusage used{};
  getrusage(RUSAGE_SELF, &used);
  state.counters["peak_MB"] = static_cast<double>(used.ru_maxrss) / 1024;
}

// Every piece of the two largest factions, each card that adds dice, and best choices.
Battle largest(Faction attacker) {
  const Army romans{Faction::romans, Leader::caesar, 12, 20, 0, 1, 0, 1};
  const Army arverni{Faction::arverni, Leader::vercingetorix, 0, 0, 35, 1, 1};
  Battle battle{romans, arverni};
  if (attacker == Faction::arverni) std::swap(battle.attacker, battle.defender);
  battle.retreat = Retreat::best;
  battle.losses = Losses::best;
  battle.capabilities.add(13, series::Half::unshaded)
      .add(15, series::Half::unshaded)
      .add(27, series::Half::shaded)
      .add(30, series::Half::shaded)
      .add(59, series::Half::unshaded);
  return battle;
}

// Targets: under 20 µs for the rulebook's example, and under 50 ms and 100 MB for the largest.
BENCHMARK_CAPTURE(falling_sky_battle, usual,
                  Battle{{Faction::romans, Leader::caesar, 6, 3},
                         {Faction::arverni, Leader::vercingetorix, 0, 0, 17, 1, 1}})
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(falling_sky_battle, largest_roman, largest(Faction::romans))
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(falling_sky_battle, largest_arverni, largest(Faction::arverni))
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace coinsim::falling_sky

#include <benchmark/benchmark.h>

#include "coinsim/falling_sky/simulate.h"

namespace coinsim::falling_sky {
namespace {

// Targets, on one thread: 5,000 games a second of four non-players, and 30 of four `quick`.
void falling_sky_games(benchmark::State& state, Play play, std::int64_t games) {
  const std::string scenario(Volume::scenarios[state.range()]);
  const Simulation simulation{
      .position = load_position(scenario), .play = in_every_seat(play), .reduce_variance = false};
  for ([[maybe_unused]] auto _ : state) {
    benchmark::DoNotOptimize(simulate(simulation, {.trials = games, .threads = 1}));
  }
  state.SetItemsProcessed(state.iterations() * games);
  state.SetLabel(scenario);
}
BENCHMARK_CAPTURE(falling_sky_games, non_players, Play::non_player, 5000)
    ->DenseRange(0, 2)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(falling_sky_games, quick, Play::quick, 50)
    ->DenseRange(0, 2)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace

}  // namespace coinsim::falling_sky

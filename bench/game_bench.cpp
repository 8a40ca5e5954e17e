#include <benchmark/benchmark.h>

#include "coinsim/liberty/simulate.h"

namespace coinsim::liberty {
namespace {

// Target: 10,000 games a second from 1776 on one thread, and 1.8 times that on two.
void whole_games(benchmark::State& state) {
  const Simulation simulation{load_position(std::to_string(state.range(0))),
                              in_every_seat(Play::non_player)};
  const sim::Plan plan{.trials = 10'000, .threads = static_cast<int>(state.range(1))};
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(simulate(simulation, plan));
  state.SetItemsProcessed(state.iterations() * plan.trials);
}
BENCHMARK(whole_games)
    ->ArgNames({"scenario", "threads"})
    ->Args({1775, 1})
    ->Args({1776, 1})
    ->Args({1776, 2})
    ->Args({1778, 1})
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace coinsim::liberty

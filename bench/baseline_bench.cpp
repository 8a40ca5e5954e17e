#include <benchmark/benchmark.h>

#include <random>

namespace {

// The yardstick for every other figure: a plain loop that only rolls a battle's six D3.
void baseline_six_d3(benchmark::State& state) {
  std::mt19937 generator(1);
  std::uniform_int_distribution<int> d3(1, 3);
  for ([[maybe_unused]] auto _ : state) {
    int total = 0;
    for (int die = 0; die < 6; ++die) total += d3(generator);
    benchmark::DoNotOptimize(total);
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK(baseline_six_d3);

}  // namespace

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include "coinsim/rebellion1775/forecast.h"
#include "coinsim/rebellion1775/players/simulation.h"

namespace {

using coinsim::rebellion1775::Army;
using coinsim::rebellion1775::Battle;
using coinsim::rebellion1775::Play;
using coinsim::rebellion1775::Simulation;

// The whole process's peak, so run a benchmark alone to read its own.
double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

void rebellion_exact(benchmark::State& state, Army army) {
  const Battle battle{.armies = {{army, army}}};
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(exact_odds(battle));
  state.counters["peak_MB"] = peak_megabytes();
}
// Targets, with the best losses: under 50 ms, and under 2 s and 500 MB.
BENCHMARK_CAPTURE(rebellion_exact, 10_a_side_2_kinds, Army{{5, 5}})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(rebellion_exact, 20_a_side_3_kinds, Army{{7, 7, 6}})
    ->Unit(benchmark::kMillisecond);

// The baseline: sampling the smaller battle to within a tenth of a point.
void rebellion_sampled_10_a_side(benchmark::State& state) {
  constexpr int trials = 1'000'000;
  const Army army{{5, 5}};
  const Battle battle{.armies = {{army, army}}};
  for ([[maybe_unused]] auto _ : state) {
    benchmark::DoNotOptimize(forecast(battle, {.trials = trials, .threads = 1}));
  }
  state.SetItemsProcessed(state.iterations() * trials);
}
BENCHMARK(rebellion_sampled_10_a_side)->Unit(benchmark::kMillisecond);

void rebellion_games(benchmark::State& state, Play play) {
  const Simulation simulation({}, {{play, play}});
  std::uint64_t game = 0;
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(simulation.play({1, ++game}));
  state.SetItemsProcessed(state.iterations());
  state.counters["peak_MB"] = peak_megabytes();
}
// Target: 2,000 quick games a second, within 50 MB. The baseline is the rules with no thought.
BENCHMARK_CAPTURE(rebellion_games, random, Play::random)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(rebellion_games, quick, Play::quick)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(rebellion_games, strong, Play::strong)->Unit(benchmark::kMillisecond);

// The first turn, whose games are the longest. Target: under 5 s.
void rebellion_advice(benchmark::State& state) {
  using namespace coinsim::rebellion1775;
  const Box box;
  Start start{.state = state_with(box.board, box.board.start), .turn = Faction::british_regulars};
  start.hands[Faction::british_regulars] = {CardId{1}, CardId{3}, CardId{5}};
  for ([[maybe_unused]] auto _ : state) {
    const Simulation simulation(box, {}, start);
    benchmark::DoNotOptimize(simulation.advise({.trials = usual_advice_games, .threads = 1}));
  }
}
BENCHMARK(rebellion_advice)->Unit(benchmark::kMillisecond);

}  // namespace

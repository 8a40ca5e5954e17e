#include <benchmark/benchmark.h>

#include <vector>

#include "coinsim/chance/stream.h"
#include "coinsim/liberty/odds.h"

namespace coinsim::liberty {
namespace {

// Target: 20 times baseline_six_d3 on one thread, and 1.8 times that on two.
void sampled_battles(benchmark::State& state) {
  const Battle three_dice_each{.pieces = {{Piece::british_regular, 9}, {Piece::continental, 9}}};
  const sim::Plan plan{.trials = 100'000'000, .threads = static_cast<int>(state.range())};
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(odds(three_dice_each, plan));
  state.SetItemsProcessed(state.iterations() * plan.trials);
}
BENCHMARK(sampled_battles)
    ->ArgName("threads")
    ->Arg(1)
    ->Arg(2)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

// Too many, and too mixed, for the branch predictor to learn.
std::vector<Battle> varied_battles() {
  chance::Stream dice(1, 0);
  std::vector<Battle> battles;
  while (battles.size() < 100'000) {
    Battle battle{.attacker = static_cast<Faction>(dice.below(3))};
    for (const Piece piece : all_pieces) {
      battle.pieces[piece] = dice.below(cubes.has(piece) ? 9 : units.has(piece) ? 4 : 2);
    }
    if (why_impossible(battle).empty()) battles.push_back(battle);
  }
  return battles;
}

// Target: 1 million a second.
void exact_battles(benchmark::State& state) {
  const auto battles = varied_battles();
  for ([[maybe_unused]] auto _ : state) {
    for (const Battle& battle : battles) benchmark::DoNotOptimize(odds(battle));
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(battles));
}
BENCHMARK(exact_battles)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace coinsim::liberty

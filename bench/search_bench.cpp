#include <benchmark/benchmark.h>

#include "coinsim/liberty/pictures/map.h"
#include "coinsim/liberty/players/search/search.h"
#include "coinsim/liberty/players/search/shortlist.h"
#include "coinsim/liberty/players/seats/rollout.h"

namespace coinsim::liberty {
namespace {

// Target: a million a second, each of which copies the turn, gives one order and judges the board.
void evaluations_after_one_order(benchmark::State& state) {
  Game game(edit_position(load_position("1778"), {{"deck.current", 2}, {"deck.next", 3}}));
  const Action turn(game, Faction::patriots, turn_terms(game.state, Faction::patriots, false));
  Judge judge{Evaluator()};
  FlowchartFill filler;
  const PartialTurn partial(turn, judge, filler);
  std::vector<Order> orders;
  add_shortlist(turn, {{Verb::rally, Verb::march, Verb::rabble_rouse}}, Breadth::narrow, orders);
  for ([[maybe_unused]] auto _ : state) {
    for (const Order& order : orders) benchmark::DoNotOptimize(partial.value_after(order));
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(orders));
}
BENCHMARK(evaluations_after_one_order);

class TurnCounter : public Observer {
 public:
  void saw(const Step& /*step*/, const State& /*state*/) override {}
  void entered(Phase phase, std::optional<Faction> /*faction*/, const State& /*state*/) override {
    turns += int{phase <= Phase::treaty};
  }

  int turns = 0;
};

// Targets: 50 games a second for `quick`, and 10 turns a second for `strong`. A turn's time
// includes its share of the Strokes that are weighed, and of Winter Quarters.
void games_of_four(benchmark::State& state, Play play) {
  const Simulation simulation{load_position("1776"), {play, play, play, play}};
  TurnCounter counter;
  for (std::int64_t game = 0; [[maybe_unused]] auto _ : state) {
    Rollout rollout(simulation, streams_of_trial({}, game++));
    rollout.game.observer = &counter;
    benchmark::DoNotOptimize(rollout.play());
  }
  state.SetItemsProcessed(state.iterations());
  state.counters["turns"] = {static_cast<double>(counter.turns), benchmark::Counter::kIsRate};
}
BENCHMARK_CAPTURE(games_of_four, quick, Play::quick)
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(games_of_four, strong, Play::strong)
    ->Iterations(2)
    ->Unit(benchmark::kMillisecond);

// Target: under 50 ms.
void draw_map(benchmark::State& state) {
  const State board = load_position("1778");
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(map_svg(board));
}
BENCHMARK(draw_map)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace coinsim::liberty

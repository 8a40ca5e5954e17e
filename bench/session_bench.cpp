#include <benchmark/benchmark.h>

#include "coinsim/chance/stream.h"
#include "coinsim/liberty/session.h"

namespace coinsim::liberty {
namespace {

// Target: under 20 µs to list every move and apply one, over whole games of uniform choices.
void list_and_apply(benchmark::State& state) {
  SessionSetup setup{load_position(std::to_string(state.range(0)))};
  Session session(setup);
  chance::Stream stream(1, 0);
  double listed = 0;
  for ([[maybe_unused]] auto _ : state) {
    if (session.over()) {
      ++setup.seed;
      session = Session(setup);
    }
    const std::vector<Move> moves = session.legal();
    session.apply(moves[stream.below(static_cast<int>(moves.size()))]);
    listed += static_cast<double>(moves.size());
  }
  state.counters["moves"] = {listed, benchmark::Counter::kAvgIterations};
}
BENCHMARK(list_and_apply)
    ->ArgName("scenario")
    ->Arg(1775)
    ->Arg(1776)
    ->Arg(1778)
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace coinsim::liberty

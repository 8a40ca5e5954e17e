// Internal. The Monte Carlo runner: trials in, a merged tally out. It knows no game.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "coinsim/chance/stream.h"
#include "coinsim/sim/plan.h"
#include "coinsim/sim/tally.h"

namespace coinsim::sim {

struct Experiment {
  std::size_t counters = 0;

  // Trials that a thread takes at a time; about a millisecond's worth is right. Precision is
  // checked between blocks, so this must not depend on the machine.
  std::int64_t block = 4096;

  // Plays these trials into the counters. Its luck must depend only on the seed and the range.
  std::function<void(Range, Tally&)> play;

  // The widest interval that a precision applies to. By default, that of an even chance.
  std::function<double(const Tally&)> width;
};

// The tally has fewer trials than planned if precision was reached or the user interrupted.
Tally run(const Plan& plan, const Experiment& experiment);

// For a plain `trial(chance::Stream&, Tally&)`, with a stream for each block of trials.
template <class Trial>
Tally run(const Plan& plan, std::size_t counters, Trial trial,
          const std::function<double(const Tally&)>& width = {}) {
  const auto play = [&](Range trials, Tally& tally) {
    chance::Stream stream(plan.seed, trials.begin);
    for (auto i = trials.begin; i < trials.end; ++i) trial(stream, tally);
  };
  return run(plan, {.counters = counters, .play = play, .width = width});
}

// A width for an experiment whose first `count` counters are its chances.
std::function<double(const Tally&)> widest_of_first(std::size_t count);

}  // namespace coinsim::sim

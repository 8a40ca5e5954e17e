// Internal. Finds the best of several options by trying them all on the same luck. It knows no
// game.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "coinsim/chance/estimate.h"
#include "coinsim/sim/blocks.h"
#include "coinsim/sim/plan.h"

namespace coinsim::sim {

struct Race {
  std::size_t options = 0;

  // From 0 to 1 on average, and higher is better. Its luck must depend on the trial's number and
  // not on the option. It is called on many threads at once.
  std::function<double(std::size_t option, std::uint64_t trial)> score;

  std::size_t baseline = 0;   // gains are over this option, so it is measured in full
  std::size_t finalists = 4;  // halving stops at so many; only clear losers go after that
  std::int64_t block = 16;    // scores that a thread takes at a time
};

struct Standing {
  std::size_t option = 0;
  bool finalist = false;  // it was never dropped
  std::int64_t trials = 0;
  chance::Estimate mean;
  chance::Estimate gain;    // over the baseline, in the trials that both had
  chance::Estimate behind;  // the winner's lead over it, likewise

  friend bool operator==(const Standing&, const Standing&) = default;
};

struct RaceResult {
  // The winner, and then the rest by their means. Fresh trials may put one of those above it.
  std::vector<Standing> standings;
  bool interrupted = false;

  // False if Ctrl-C came before the measure had got going. The figures are then those that picked
  // the winner, and flatter it.
  bool fresh = true;

  friend bool operator==(const RaceResult&, const RaceResult&) = default;
};

// The highest of many noisy means is too high, so the work is done on two sets of trials.
// 1. Rounds, on trials of their own, start with a sixteenth of `plan.trials` and double. Each drops
//    the options that are clearly behind the leader, and then any beyond the better half.
// 2. The measure, numbered from 1, gives each option `plan.trials`. One that was dropped gets a
//    quarter of them, or 64 if that is more.
// Of the plan it uses the trials, the threads and `interactive`. The threads never change a result.
RaceResult run_race(const Race& race, const Plan& plan);

// The rounds alone.
std::size_t winner_of(const Race& race, const Plan& plan);

// Successive halving for a player's own look-ahead: no intervals, and by default one thread.
// Calls `score(option, trial)`, which may be any number, at most `budget` times, with trials
// numbered from 0. Put the likeliest options first: ties go to the earlier, and a budget too small
// to try them all tries the first.
template <class Score>
std::size_t best_of(std::size_t options, std::int64_t budget, Score score, int threads = 1) {
  struct Candidate {
    std::size_t option;
    double total;
  };
  if (options < 2 || budget < 2) return 0;
  std::vector<Candidate> running(std::min<std::size_t>(options, budget));
  for (std::size_t i = 0; i < running.size(); ++i) running[i].option = i;
  std::uint64_t trial = 0;
  while (running.size() > 1 && budget >= std::ssize(running)) {
    const auto rounds_left = static_cast<std::int64_t>(std::bit_width(running.size() - 1));
    const auto trials = std::max<std::int64_t>(1, budget / rounds_left / std::ssize(running));
    const auto play = [&](Range one, int& /*nothing*/) {
      Candidate& candidate = running[one.begin];
      for (auto next = trial; next < trial + trials; ++next) {
        candidate.total += score(candidate.option, next);
      }
    };
    in_order<int>({.range = {0, std::ssize(running)}, .threads = threads}, play,
                  [](int) { return true; });
    trial += trials;
    budget -= trials * std::ssize(running);
    std::ranges::sort(running, [](const Candidate& a, const Candidate& b) {
      return a.total != b.total ? a.total > b.total : a.option < b.option;
    });
    running.resize((running.size() + 1) / 2);
  }
  return running.front().option;
}

}  // namespace coinsim::sim

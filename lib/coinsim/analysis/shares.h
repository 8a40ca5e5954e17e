// Internal. A game's result as shares of a win. Taking its luck off, or letting the evaluator judge
// it early, gives each faction a part of the win, with far less variance than a win or a loss has.
#pragma once

#include <cmath>

#include "coinsim/sim/tally.h"

namespace coinsim::analysis {

bool counts_shares(const auto& simulation) {
  return simulation.truncates() || simulation.reduces_variance();
}

// A share is tallied in small whole steps, and takes two counters.
inline constexpr double steps_to_one = 1024;

inline void add_share(sim::Tally& tally, std::size_t counter, double share) {
  tally.add_sample(counter, std::llround(share * steps_to_one));
}

inline chance::Estimate mean_share(const sim::Tally& tally, std::size_t counter,
                                   std::int64_t samples) {
  return chance::mean_score(tally[counter] / steps_to_one,
                            tally[counter + 1] / steps_to_one / steps_to_one, samples);
}

inline chance::Estimate mean_share(const sim::Tally& tally, std::size_t counter) {
  return mean_share(tally, counter, tally.trials);
}

// For differences between shares, on the same luck.
inline chance::Estimate mean_change_of_share(const sim::Tally& tally, std::size_t counter) {
  return chance::mean_lead(tally[counter] / steps_to_one,
                           tally[counter + 1] / steps_to_one / steps_to_one, tally.trials);
}

}  // namespace coinsim::analysis

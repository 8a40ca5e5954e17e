// Internal. How far the evaluator is from what whole games give. An interval that rests on it is
// widened by this.
#pragma once

#include <algorithm>
#include <cmath>

#include "coinsim/chance/joint_estimate.h"

namespace coinsim::analysis {

struct EvaluatorError {
  double of_position;  // shared by all the options in one position
  double of_option;    // each option's own
  double of_gain;      // and so much of its gain over the others
};

// Standard deviations, set on the safe side of the misses that have been measured. The benchmark
// `intervals` checks them, so run it after any change of weights.
struct EvaluatorErrors {
  // For a chance of a half.
  EvaluatorError early_chance;
  EvaluatorError late_chance;
  EvaluatorError chance_between_others;  // at a table that it does not know
  // In points of the final score.
  EvaluatorError lead;
  EvaluatorError lead_between_others;
};

// A chance near 0 or 1 has less room to be wrong.
inline double room_for_error(double chance) {
  const double within = std::clamp(chance, 0.03, 0.97);
  return 2 * std::sqrt(within * (1 - within));
}

// For an early chance of which the evaluator gave that share.
template <class V>
chance::Estimate with_evaluator_error(const chance::Estimate& wins, double share = 1) {
  const double deviation =
      V::Analysis::errors.early_chance.of_position * room_for_error(wins.value);
  return chance::clamped(chance::with_error(wins, share * deviation), 0, 1);
}

// The same for a change in that chance.
template <class V>
chance::Estimate change_with_evaluator_error(const chance::Estimate& change, double wins,
                                             double share) {
  constexpr EvaluatorError error = V::Analysis::errors.early_chance;
  const double own = error.of_option * room_for_error(wins);
  const double of_size = 2 * error.of_gain * change.value;
  return chance::clamped(
      chance::with_error(change, share * std::sqrt(2 * own * own + of_size * of_size)), -1, 1);
}

}  // namespace coinsim::analysis

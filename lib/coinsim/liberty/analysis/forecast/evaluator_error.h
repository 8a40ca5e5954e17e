// Internal. How far the evaluator is from what whole games give. An interval that rests on it is
// widened by this. The figures are standard deviations, set on the safe side of the misses that
// have been measured. The benchmark `intervals` checks them, so run it after any change of weights.
#pragma once

#include <algorithm>
#include <cmath>

#include "coinsim/chance/joint_estimate.h"
#include "coinsim/liberty/players/seats/lineup.h"

namespace coinsim::liberty {

struct EvaluatorError {
  double of_position;  // shared by all the options in one position
  double of_option;    // each option's own
  double of_gain;      // and so much of its gain over the others
};

// For a chance of a half.
inline constexpr EvaluatorError error_of_early_chance{0.04, 0.015, 0.2};
inline constexpr EvaluatorError error_of_late_chance{0.08, 0.05, 0.2};  // in the last Campaign
inline constexpr EvaluatorError error_of_chance_between_others{0.3, 0.04, 0.5};
// In points of the final score.
inline constexpr EvaluatorError error_of_lead{3, 0.4, 0.2};
inline constexpr EvaluatorError error_of_lead_between_others{20, 0.8, 0.4};

// A chance near 0 or 1 has less room to be wrong.
inline double room_for_error(double chance) {
  const double within = std::clamp(chance, 0.03, 0.97);
  return 2 * std::sqrt(within * (1 - within));
}

// For a chance of which the evaluator gave that share, before the last Campaign.
inline chance::Estimate with_evaluator_error(const chance::Estimate& wins, double share = 1) {
  const double deviation = error_of_early_chance.of_position * room_for_error(wins.value);
  return chance::clamped(chance::with_error(wins, share * deviation), 0, 1);
}

// The same for a change in that chance.
inline chance::Estimate change_with_evaluator_error(const chance::Estimate& change, double wins,
                                                    double share) {
  const double own = error_of_early_chance.of_option * room_for_error(wins);
  const double of_size = 2 * error_of_early_chance.of_gain * change.value;
  const double deviation = std::sqrt(2 * own * own + of_size * of_size);
  return chance::clamped(chance::with_error(change, share * deviation), -1, 1);
}

}  // namespace coinsim::liberty

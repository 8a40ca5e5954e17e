// Public. A figure with its 95% interval, worked out from integer tallies.
#pragma once

#include <cstdint>

namespace coinsim::chance {

struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;

  constexpr double width() const { return high - low; }
  friend bool operator==(const Estimate&, const Estimate&) = default;
};

constexpr Estimate exactly(double value) { return {value, value, value}; }

// A chance, by Wilson's score interval, widened where there are only one or two hits or misses.
Estimate wilson(std::int64_t hits, std::int64_t trials);

// A mean, by Student's t. One trial says nothing of the spread, so its interval is infinite.
Estimate mean(std::int64_t sum, std::int64_t sum_of_squares, std::int64_t trials);

// One chance less another, from independent trials, by Newcombe's rule for their intervals.
Estimate difference(const Estimate& one, const Estimate& other);

// How much likelier an event is in one arm than in another, when both arms saw the same luck.
// `gained` trials had it in the first arm only, and `lost` in the second only.
Estimate paired_difference(std::int64_t gained, std::int64_t lost, std::int64_t trials);

// `wilson` and `paired_difference` for scores anywhere from 0 to 1, whose smaller spread gives
// narrower intervals. Single scores may stray outside, if their true mean cannot. `lead` is the sum
// of the differences between paired scores.
Estimate mean_score(double sum, double sum_of_squares, std::int64_t trials);
Estimate mean_lead(double lead, double sum_of_squares, std::int64_t trials);

}  // namespace coinsim::chance

#include "coinsim/chance/estimate.h"

#include <algorithm>
#include <cmath>

namespace coinsim::chance {
namespace {

constexpr double z95 = 1.959963984540054;

}  // namespace

Estimate wilson(std::int64_t hits, std::int64_t trials) {
  if (trials == 0) return {0, 0, 1};
  const double n = trials;
  const double p = hits / n;
  const double pull = z95 * z95 / n;
  const double centre = (p + pull / 2) / (1 + pull);
  const double reach = z95 * std::sqrt((p * (1 - p) + pull / 4) / n) / (1 + pull);
  return {p, hits == 0 ? 0 : centre - reach, hits == trials ? 1 : centre + reach};
}

Estimate mean(std::int64_t sum, std::int64_t sum_of_squares, std::int64_t trials) {
  if (trials == 0) return {};
  const double n = trials;
  const double value = sum / n;
  const double variance = std::max(0.0, sum_of_squares - value * sum) / std::max(1.0, n - 1);
  const double reach = z95 * std::sqrt(variance / n);
  return {value, value - reach, value + reach};
}

Estimate difference(const Estimate& one, const Estimate& other) {
  const double value = one.value - other.value;
  return {value, value - std::hypot(one.value - one.low, other.high - other.value),
          value + std::hypot(one.high - one.value, other.value - other.low)};
}

// Agresti and Min's interval: half a trial added to each of the four cells keeps it from
// collapsing when the arms seldom differ.
Estimate paired_difference(std::int64_t gained, std::int64_t lost, std::int64_t trials) {
  if (trials == 0) return {0, -1, 1};
  const double n = trials + 2;
  const double lead = gained - lost;
  const double reach = z95 * std::sqrt(gained + lost + 1 - lead * lead / n) / n;
  const double value = lead / trials;
  return {value, std::clamp(lead / n - reach, -1.0, value),
          std::clamp(lead / n + reach, value, 1.0)};
}

}  // namespace coinsim::chance

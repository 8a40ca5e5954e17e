#include "coinsim/chance/estimate.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace coinsim::chance {
namespace {

constexpr double z95 = 1.959963984540054;

// The 97.5th percentile of Student's t. Past the table, the series of Abramowitz and Stegun 26.7.5
// is good to 1e-5. It needs only arithmetic, which gives the same bytes on any CPU.
double t95(std::int64_t freedom) {
  constexpr std::array few{12.706204736, 4.302652730, 3.182446305, 2.776445105, 2.570581836,
                           2.446911851,  2.364624252, 2.306004135, 2.262157163, 2.228138852};
  if (freedom <= std::ssize(few)) return few[freedom - 1];
  constexpr double s = z95 * z95;
  constexpr double g1 = (s + 1) / 4;
  constexpr double g2 = ((5 * s + 16) * s + 3) / 96;
  constexpr double g3 = (((3 * s + 19) * s + 17) * s - 15) / 384;
  constexpr double g4 = ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160;
  const double n = freedom;
  return z95 * (1 + (g1 + (g2 + (g3 + g4 / n) / n) / n) / n);
}

}  // namespace

Estimate wilson(std::int64_t hits, std::int64_t trials) { return mean_score(hits, hits, trials); }

// Wilson's interval, with the scores' own variance in place of that of a chance. It reaches far
// enough for a share of 3.84 / n of the trials, which may have gone unseen, to be all 0 or all 1.
// After just one or two hits Wilson's bound is too high, and a rare chance is covered only 84% of
// the time. There Brown, Cai and DasGupta (2001) take Poisson's bound, which is near hits^3 / 20.
// Wilson's pull toward a half also suits only scores of 0 or 1. So far as they lie between, the
// interval holds the normal one too.
Estimate mean_score(double sum, double sum_of_squares, std::int64_t trials) {
  if (trials == 0) return {0, 0, 1};
  const double n = trials;
  const double p = sum / n;
  const double variance = std::max(0.0, p * (1 - p) - (sum - sum_of_squares) / n);
  const double pull = z95 * z95 / n;
  const double centre = (p + pull / 2) / (1 + pull);
  const double reach = z95 * std::sqrt((variance + pull / 4) / n) / (1 + pull);
  const auto poisson = [n](double hits) { return hits * hits * hits / 20 / n; };
  const double value = std::clamp(p, 0.0, 1.0);
  const double between =
      variance > 0 && p > 0 && p < 1 ? std::max(0.0, 1 - variance / (p * (1 - p))) : 0;
  const double normal = z95 * std::sqrt(between * variance / n);
  return {value, std::clamp(std::min({centre - reach, poisson(sum), p - normal}), 0.0, value),
          std::clamp(std::max({centre + reach, 1 - poisson(n - sum), p + normal}), value, 1.0)};
}

Estimate mean(std::int64_t sum, std::int64_t sum_of_squares, std::int64_t trials) {
  if (trials == 0) return {};
  const double n = trials;
  const double value = sum / n;
  constexpr double unbounded = std::numeric_limits<double>::infinity();
  if (trials == 1) return {value, -unbounded, unbounded};
  // Trials that agree prove no constant. Whole numbers that differ at all have a variance of 1/n
  // or more, and as large a share may have gone unseen as for a chance with no hits.
  const double variance = std::max(1 / n, (sum_of_squares - value * sum) / (n - 1));
  const double reach = std::max(t95(trials - 1) * std::sqrt(variance / n), wilson(0, trials).high);
  return {value, value - reach, value + reach};
}

Estimate difference(const Estimate& one, const Estimate& other) {
  const double value = one.value - other.value;
  // std::hypot rounds differently from one system to the next.
  const auto hypot = [](double a, double b) { return std::sqrt(a * a + b * b); };
  return {value, value - hypot(one.value - one.low, other.high - other.value),
          value + hypot(one.high - one.value, other.value - other.low)};
}

Estimate paired_difference(std::int64_t gained, std::int64_t lost, std::int64_t trials) {
  return mean_lead(gained - lost, gained + lost, trials);
}

// Bonett and Price's interval (2012): a trial is added each way. That keeps it from collapsing when
// the arms seldom differ, where the half trial of Agresti and Min covers only 86%.
Estimate mean_lead(double lead, double sum_of_squares, std::int64_t trials) {
  if (trials == 0) return {0, -1, 1};
  const double n = trials + 2;
  const double reach = z95 * std::sqrt(sum_of_squares + 2 - lead * lead / n) / n;
  const double value = std::clamp(lead / trials, -1.0, 1.0);
  return {value, std::clamp(lead / n - reach, -1.0, value),
          std::clamp(lead / n + reach, value, 1.0)};
}

}  // namespace coinsim::chance

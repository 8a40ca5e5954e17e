#include "coinsim/chance/joint_estimate.h"

#include <algorithm>
#include <cmath>

namespace coinsim::chance {

void JointSums::add(std::span<const double> trial) {
  ++trials;
  for (std::size_t i = 0; i < sums.size(); ++i) {
    sums[i] += trial[i];
    for (std::size_t j = 0; j < sums.size(); ++j) {
      products[i * sums.size() + j] += trial[i] * trial[j];
    }
  }
}

JointEstimate::JointEstimate(const JointSums& sums, double swing) : means_(sums.sums) {
  const auto n = static_cast<double>(sums.trials);
  for (double& mean : means_) mean /= n;
  for (std::size_t i = 0; i < means_.size(); ++i) {
    std::vector<double>& row = covariance_.emplace_back();
    for (std::size_t j = 0; j < means_.size(); ++j) {
      const double spread = sums.products[i * means_.size() + j] - n * means_[i] * means_[j];
      row.push_back((spread + (i == j ? swing * swing : 0)) / (n * n));
    }
  }
}

void JointEstimate::allow_error(std::size_t figure, double deviation) {
  covariance_[figure][figure] += deviation * deviation;
}

void JointEstimate::allow_shared_error(double deviation) {
  for (std::vector<double>& row : covariance_) {
    for (double& cell : row) cell += deviation * deviation;
  }
}

// Kalman's update. Each figure moves toward the measure by as much as its error goes with that of
// the figure measured.
void JointEstimate::update(std::size_t figure, const JointEstimate& measure) {
  const std::vector<double> shared = covariance_[figure];
  const double variance = shared[figure] + measure.covariance_[0][0];
  const double surprise = measure.means_[0] - means_[figure];
  for (std::size_t i = 0; i < means_.size(); ++i) {
    means_[i] += shared[i] / variance * surprise;
    for (std::size_t j = 0; j < means_.size(); ++j) {
      covariance_[i][j] -= shared[i] * shared[j] / variance;
    }
  }
}

Estimate JointEstimate::of(std::size_t figure) const {
  return with_error(exactly(means_[figure]), std::sqrt(covariance_[figure][figure]));
}

Estimate JointEstimate::difference(std::size_t one, std::size_t other) const {
  const double variance =
      covariance_[one][one] + covariance_[other][other] - 2 * covariance_[one][other];
  return with_error(exactly(means_[one] - means_[other]), std::sqrt(std::max(0.0, variance)));
}

Estimate with_error(const Estimate& estimate, double deviation) {
  const auto reach = [more = 1.96 * deviation](double sampling) {
    return std::sqrt(sampling * sampling + more * more);
  };
  const auto [value, low, high] = estimate;
  return {value, value - reach(value - low), value + reach(high - value)};
}

Estimate clamped(const Estimate& estimate, double least, double most) {
  const auto within = [=](double figure) { return std::clamp(figure, least, most); };
  return {within(estimate.value), within(estimate.low), within(estimate.high)};
}

}  // namespace coinsim::chance

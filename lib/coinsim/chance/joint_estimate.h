// Internal. Several figures whose errors go together, such as the results of options that met the
// same luck.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "coinsim/chance/estimate.h"

namespace coinsim::chance {

// Sums over trials, each of which gives a value for every figure.
struct JointSums {
  explicit JointSums(std::size_t figures = 0) : sums(figures), products(figures * figures) {}

  void add(std::span<const double> trial);

  std::int64_t trials = 0;
  std::vector<double> sums;
  std::vector<double> products;
};

// A normal distribution over the figures.
class JointEstimate {
 public:
  // Trials that agree prove nothing of a rare other result, so each variance allows for one more
  // trial that is off by `swing`.
  JointEstimate(const JointSums& sums, double swing);

  // For errors that more trials would not remove: one figure's own, and one that all share.
  void allow_error(std::size_t figure, double deviation);
  void allow_shared_error(double deviation);

  // Takes in a measure of one figure, from trials of its own.
  void update(std::size_t figure, const JointEstimate& measure);

  double mean(std::size_t figure) const { return means_[figure]; }
  Estimate of(std::size_t figure) const;
  Estimate difference(std::size_t one, std::size_t other) const;

 private:
  std::vector<double> means_;
  std::vector<std::vector<double>> covariance_;
};

// The estimate, with its interval widened for another error of this standard deviation.
Estimate with_error(const Estimate& estimate, double deviation);
Estimate clamped(const Estimate& estimate, double least, double most);

}  // namespace coinsim::chance

#include "coinsim/chance/joint_estimate.h"

#include <gtest/gtest.h>

namespace coinsim::chance {
namespace {

JointSums sums_of(const std::vector<std::vector<double>>& trials) {
  JointSums sums(trials.front().size());
  for (const std::vector<double>& trial : trials) sums.add(trial);
  return sums;
}

TEST(JointEstimate, CancelsSharedLuckInADifference) {
  const JointEstimate estimate(sums_of({{1, 3}, {5, 7}}), 0);
  EXPECT_NEAR(estimate.of(0).high, 3 + 1.96 * std::sqrt(2.0), 1e-9);
  EXPECT_EQ(estimate.difference(1, 0), exactly(2));
}

TEST(JointEstimate, MovesEveryFigureThatSharesTheErrorOfOneMeasured) {
  JointEstimate estimate(sums_of({{10, 20}}), 0);
  estimate.allow_shared_error(2);
  // A measure of 14 with the same variance, 4, counts for half.
  estimate.update(0, {sums_of({{14}}), 2});
  EXPECT_NEAR(estimate.mean(0), 12, 1e-9);
  EXPECT_NEAR(estimate.mean(1), 22, 1e-9);
  EXPECT_NEAR(estimate.of(1).width(), 2 * 1.96 * std::sqrt(2.0), 1e-9);
}

TEST(JointEstimate, AddsIndependentErrorsBySquares) {
  EXPECT_NEAR(with_error({0, -3, 3}, 4 / 1.96).high, 5, 1e-9);
}

}  // namespace
}  // namespace coinsim::chance

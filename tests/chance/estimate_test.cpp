#include "coinsim/chance/estimate.h"

#include <gtest/gtest.h>

namespace coinsim::chance {
namespace {

// Wilson's bounds are the roots of (hits/n - p)^2 = z^2 p (1 - p) / n.
TEST(Estimate, WilsonBoundsSolveTheScoreEquation) {
  const auto estimate = wilson(81, 263);
  for (const double p : {estimate.low, estimate.high}) {
    const double gap = 81.0 / 263 - p;
    EXPECT_NEAR(gap * gap * 263 / (p * (1 - p)), 3.841459, 1e-5);
  }
  EXPECT_LT(estimate.low, estimate.high);
}

TEST(Estimate, NoHitsStillLeavesRoomForSome) {
  EXPECT_EQ(wilson(0, 20).low, 0);
  EXPECT_NEAR(wilson(0, 20).high, 3.841459 / 23.841459, 1e-6);
  EXPECT_EQ(wilson(20, 20).high, 1);
}

TEST(Estimate, MeanReachesStudentsTStandardErrors) {
  const auto estimate = mean(15, 55, 5);  // of 1 to 5, whose variance is 2.5
  EXPECT_EQ(estimate.value, 3);
  EXPECT_NEAR(estimate.high - 3, 2.776445 * 0.707107, 1e-5);
}

// A sum of 0 and squares of n (n - 1) make the standard error 1. The values are a printed table's.
TEST(Estimate, MeanUsesStudentsTAtAnySize) {
  for (const auto& [n, t] :
       {std::pair(2, 12.7062), {10, 2.2622}, {12, 2.2010}, {31, 2.0423}, {121, 1.9799}}) {
    EXPECT_NEAR(mean(0, n * (n - 1), n).high, t, 1e-4) << n;
  }
}

TEST(Estimate, PairedDifferenceDependsOnTrialsThatDiffer) {
  const auto gain = paired_difference(300, 100, 10'000);
  EXPECT_DOUBLE_EQ(gain.value, 0.02);
  EXPECT_NEAR(gain.width() / 2, 1.96 * 0.00199, 2e-5);  // sqrt(0.04 - 0.0004) / 100
  EXPECT_GT(paired_difference(0, 0, 100).width(), 0);
}

}  // namespace
}  // namespace coinsim::chance

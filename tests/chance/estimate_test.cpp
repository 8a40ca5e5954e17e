#include "coinsim/chance/estimate.h"

#include <gtest/gtest.h>

#include <cmath>

namespace coinsim::chance {
namespace {

// Scores of 0.01 and 0.03 by turns have a standard error of 0.01 / sqrt(1000).
TEST(MeanScore, OfSmallScoresThatVaryLittleReachesAsLowAsTheNormalInterval) {
  EXPECT_NEAR(mean_score(20, 0.5, 1000).low, 0.02 - 1.96 * 0.01 / std::sqrt(1000), 1e-5);
}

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

TEST(Estimate, TrialsThatAgreeLeaveRoomForOneThatDoesNot) {
  EXPECT_NEAR(mean(80, 3200, 2).width(), mean(81, 3281, 2).width(), 1e-9);  // 40, 40 and 40, 41
  EXPECT_NEAR(mean(80, 3200, 2).high, 40 + 12.7062 / 2, 1e-4);
  EXPECT_NEAR(mean(200, 400, 100).low, 2 - 3.841459 / 103.841459, 1e-6);
}

// Each trial is 1 with chance p and otherwise 0, so the share of samples covered is a binomial sum.
TEST(Estimate, MeanCoversARareValueInFewTrials) {
  for (const int n : {2, 3, 5, 10}) {
    for (const double p : {0.02, 0.1, 0.25}) {
      double covered = 0;
      double share = std::pow(1 - p, n);
      for (int hits = 0; hits <= n; ++hits) {
        const auto estimate = mean(hits, hits, n);
        if (estimate.low <= p && p <= estimate.high) covered += share;
        share *= p / (1 - p) * (n - hits) / (hits + 1);
      }
      EXPECT_GE(covered, 0.95) << n << " trials at " << p;
    }
  }
}

// The share of samples of `trials` whose interval holds `truth`, as a binomial sum over the hits.
double coverage(int trials, double p, double truth, auto interval_of) {
  double covered = 0;
  double share = std::pow(1 - p, trials);
  for (int hits = 0; hits <= trials; ++hits) {
    const Estimate estimate = interval_of(hits);
    if (estimate.low <= truth && truth <= estimate.high) covered += share;
    share *= p / (1 - p) * (trials - hits) / (hits + 1);
  }
  return covered;
}

TEST(Estimate, NoIntervalCoversUnderNineTenthsAtAnyChance) {
  for (const int n : {10, 100, 1000}) {
    for (int step = 0; step < 425; ++step) {
      const double p = 1e-4 * std::pow(1.02, step);  // up to 0.44
      const auto plain = [=](int hits) { return wilson(hits, n); };
      const auto nearly_sure = [=](int misses) { return wilson(n - misses, n); };
      const auto paired = [=](int gained) { return paired_difference(gained, 0, n); };
      // Results less their luck: 0.25 in most games, and 1 where the luck went unmeasured.
      const auto scores = [=](int wins) {
        return mean_score(0.25 * (n - wins) + wins, 0.0625 * (n - wins) + wins, n);
      };
      EXPECT_GE(coverage(n, p, p, plain), 0.9) << n << " trials at " << p;
      EXPECT_GE(coverage(n, p, 1 - p, nearly_sure), 0.9) << n << " trials at " << p;
      EXPECT_GE(coverage(n, p, p, paired), 0.9) << n << " trials at " << p;
      EXPECT_GE(coverage(n, p, 0.25 + 0.75 * p, scores), 0.9) << n << " trials at " << p;
    }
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

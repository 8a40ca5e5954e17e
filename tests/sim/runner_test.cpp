#include "coinsim/sim/runner.h"

#include <gtest/gtest.h>

#include <numeric>
#include <stdexcept>

#include "coinsim/error.h"
#include "coinsim/sim/blocks.h"
#include "coinsim/sim/progress.h"

namespace coinsim::sim {
namespace {

Tally count_sixes(const Plan& plan) {
  const auto trial = [](chance::Stream& dice, Tally& tally) { tally[0] += dice.roll(6) / 6; };
  return run(plan, 1, trial, widest_of_first(1));
}

TEST(Runner, ThreadsDoNotChangeTheTally) {
  const auto alone = count_sixes({.trials = 50'001, .threads = 1});
  EXPECT_EQ(alone.trials, 50'001);
  EXPECT_NEAR(alone.chance(0).value, 1.0 / 6, 0.007);
  EXPECT_EQ(count_sixes({.trials = 50'001, .threads = 3}), alone);
}

TEST(Runner, ShardsAddUpToTheWholeEvenIfSomeAreEmpty) {
  Tally sum;
  for (int k = 1; k <= 7; ++k) sum += count_sixes({.trials = 20'000, .shard = {k, 7}});
  EXPECT_EQ(sum, count_sixes({.trials = 20'000}));
}

TEST(Runner, StopsSoonAfterThePrecisionIsReached) {
  const auto tally = count_sixes({.trials = max_trials, .precision = 0.01, .threads = 3});
  EXPECT_LE(tally.chance(0).width(), 0.01);
  EXPECT_LT(tally.trials, 21'400 + 2 * 4096);  // (2 * 1.96 / 0.01)^2 * 5/36
  EXPECT_EQ(tally, count_sixes({.trials = max_trials, .precision = 0.01, .threads = 1}));
}

TEST(Runner, RefusesPrecisionInAShard) {
  EXPECT_THROW(count_sixes({.trials = 10, .precision = 0.1, .shard = {1, 2}}), InputError);
}

TEST(Blocks, AreTakenInOrderUpToTheFirstThatThrows) {
  std::vector<std::int64_t> taken;
  const auto make = [](Range range, std::int64_t& made) {
    if (range.begin >= 500) throw std::runtime_error(std::to_string(range.begin));
    made = range.begin;
  };
  const auto take = [&](std::int64_t made) { return taken.push_back(made), true; };
  try {
    in_order<std::int64_t>({.range = {0, 1000}, .threads = 4}, make, take);
    FAIL();
  } catch (const std::runtime_error& error) {
    EXPECT_STREQ(error.what(), "500");
  }
  std::vector<std::int64_t> expected(500);
  std::iota(expected.begin(), expected.end(), 0);
  EXPECT_EQ(taken, expected);
}

TEST(Progress, SaysTheTimeLeft) {
  EXPECT_EQ(progress_line(250, 1000, "cases", 30), "25% of 1,000 cases, 1 min 30 s left");
}

}  // namespace
}  // namespace coinsim::sim

#include "coinsim/chance/exact.h"

#include <gtest/gtest.h>

namespace coinsim::chance {
namespace {

TEST(ExactChance, OnlyTheCertainComesToOne) {
  EXPECT_EQ(settled(0.9999999999999999, 0), 1);
  EXPECT_LT(settled(1, 1e-30), 1);
  EXPECT_EQ(settled(0.25, 0.75), 0.25);
  EXPECT_EQ(at_least_once(0.5, 0), 0);
  EXPECT_EQ(at_least_once(0.5, 3), 0.875);
  EXPECT_LT(at_least_once(0.5, 200), 1);
}

}  // namespace
}  // namespace coinsim::chance

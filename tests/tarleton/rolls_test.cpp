#include "coinsim/tarleton/rolls.h"

#include <gtest/gtest.h>

#include <array>

namespace coinsim::tarleton {
namespace {

TEST(Parole, ComesOneMonthInSix) {
  EXPECT_EQ(p_paroled(0), 0);
  EXPECT_NEAR(p_paroled(1), 1.0 / 6, 1e-15);
  EXPECT_NEAR(p_paroled(3), 91.0 / 216, 1e-15);
}

TEST(Hanging, AddsToTheMilitiaRollUpToSix) {
  constexpr std::array means{7.0 / 2, 13.0 / 3, 5.0, 11.0 / 2, 35.0 / 6, 6.0, 6.0};
  for (int hanged = 0; hanged <= 6; ++hanged) {
    EXPECT_DOUBLE_EQ(mean_militia_roll(hanged), means.at(hanged));
  }
}

TEST(Cavalry, LosesASixthABattleWhileAnyIsLeft) {
  EXPECT_NEAR(cavalry_odds(12, std::nullopt).mean_lost, 2, 1e-12);
  EXPECT_EQ(cavalry_odds(12, 0).mean_lost, 0);
  EXPECT_NEAR(cavalry_odds(3, 1).mean_lost, 91.0 / 216, 1e-12);
  EXPECT_NEAR(cavalry_odds(3, 2).p_any_lost, 91.0 / 216, 1e-12);
  EXPECT_NEAR(cavalry_odds(3, 2).p_all_lost, 16.0 / 216, 1e-12);
  EXPECT_EQ(cavalry_odds(3, 4).p_all_lost, 0);
}

TEST(LoneLeader, NeedsNoActivationRoll) {
  EXPECT_EQ(p_leader_moves(true, 2), 1);
  EXPECT_DOUBLE_EQ(p_leader_moves(false, 2), 1.0 / 3);
}

TEST(Pensacola, RegularsReturnOnHalfTheRollsFromTheNextQuarter) {
  EXPECT_EQ(p_back_from_pensacola(2), 0);
  EXPECT_EQ(p_back_from_pensacola(3), 0.5);
  EXPECT_EQ(p_back_from_pensacola(5), 0.875);
  EXPECT_EQ(mean_months_in_pensacola(), 4);
}

}  // namespace
}  // namespace coinsim::tarleton

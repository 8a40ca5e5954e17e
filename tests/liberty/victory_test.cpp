#include "coinsim/liberty/victory.h"

#include <gtest/gtest.h>

namespace coinsim::liberty {
namespace {

TEST(Victory, MarginsFollowTheTable) {
  const Score score{
      .support = 18, .opposition = 6, .cbc = 4, .crc = 7, .patriot_forts = 2, .villages = 4};
  const auto row = [&](Faction faction) {
    const Margins own = margins(score, faction);
    return std::array{own.first(), own.second, own.total()};
  };
  EXPECT_EQ(row(Faction::british), (std::array{2, 3, 15}));
  EXPECT_EQ(row(Faction::patriots), (std::array{-22, 1, -11}));
  EXPECT_EQ(row(Faction::french), (std::array{-22, -3, -15}));
  EXPECT_EQ(row(Faction::indians), (std::array{2, -1, 11}));
}

TEST(Victory, TheCheckNeedsBothMarginsAboveZero) {
  EXPECT_EQ(check_winner({.support = 11, .crc = 1}), Faction::british);
  EXPECT_EQ(check_winner({.support = 10, .crc = 1}), std::nullopt);
  EXPECT_EQ(check_winner({.support = 11}), std::nullopt);
}

TEST(Victory, OfTwoThatPassTheHigherTotalWins) {
  EXPECT_EQ(check_winner({.support = 11, .crc = 1, .villages = 5}), Faction::indians);
  EXPECT_EQ(check_winner({.support = 11, .crc = 2, .villages = 5}), Faction::british);
}

TEST(Victory, TiesGoToPatriotsBritishFrenchIndians) {
  using enum Faction;
  EXPECT_EQ(final_ranking({.villages = 3, .treaty = true}),
            (std::array{patriots, british, french, indians}));
}

TEST(Victory, TheFrenchWinNothingWithoutTheTreaty) {
  Score score{.opposition = 11, .cbc = 9, .villages = 3};
  EXPECT_EQ(check_winner(score), std::nullopt);
  EXPECT_EQ(final_ranking(score).front(), Faction::patriots);
  score.treaty = true;
  EXPECT_EQ(check_winner(score), Faction::french);
}

TEST(Victory, AWholeSideNeedsBothFactionsAndScoresTheWorse) {
  EXPECT_FALSE(passes_check({.support = 11, .crc = 5}, Side::royalist));
  EXPECT_TRUE(passes_check({.support = 11, .crc = 5, .villages = 4}, Side::royalist));
  EXPECT_EQ(side_total({.support = 11, .crc = 5, .villages = 4}, Side::royalist), 12);
}

}  // namespace
}  // namespace coinsim::liberty

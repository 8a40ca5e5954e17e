#include "coinsim/liberty/victory.h"

#include <gtest/gtest.h>

#include "coinsim/error.h"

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

constexpr FactionSet against(FactionSet player) { return all_factions - player; }

TEST(SoloVictory, IsOnByDefaultForOneFactionAndNeedsALonePlayer) {
  using enum Faction;
  EXPECT_EQ(solo_rule({}, against(french)), Solo::yes);
  EXPECT_EQ(solo_rule({}, against({french, patriots})), Solo::no);
  EXPECT_EQ(solo_rule(Solo::hard, against({french, patriots})), Solo::hard);
  EXPECT_EQ(solo_rule(Solo::no, against(french)), Solo::no);
  for (const FactionSet player : {FactionSet(), FactionSet{french, british}, all_factions}) {
    EXPECT_THROW(solo_rule(Solo::yes, against(player)), InputError);
  }
}

TEST(SoloVictory, ThePlayerNeverWinsAtACheckAndLosesIfAnAllyPasses) {
  using enum Faction;
  Score score{.support = 11, .crc = 9, .villages = 3};
  EXPECT_EQ(solo_check(score, against(british), Solo::yes, 3), std::nullopt);
  score.villages = 4;  // British 20, Indians 12
  EXPECT_EQ(solo_check(score, against(british), Solo::yes, 1),
            (SoloResult{SoloOutcome::defeat, indians, 8}));
  EXPECT_EQ(solo_check(score, against({british, indians}), Solo::yes, 1), std::nullopt);
}

TEST(SoloVictory, TheDifficultyOptionStartsAtTheSecondRoundAndSparesATie) {
  using enum Faction;
  const Score score{.support = 2, .crc = 1, .villages = 3};  // British 3, Indians 2
  EXPECT_EQ(solo_check(score, against(indians), Solo::hard, 1), std::nullopt);
  EXPECT_EQ(solo_check(score, against(indians), Solo::yes, 2), std::nullopt);
  EXPECT_EQ(solo_check(score, against(indians), Solo::hard, 2),
            (SoloResult{SoloOutcome::defeat, british, -1}));
  EXPECT_EQ(solo_check({.support = 2, .villages = 3}, against(indians), Solo::hard, 2),
            std::nullopt);
}

TEST(SoloVictory, TiesGoToTheFrenchIndiansPatriotsAndNeverToThePlayer) {
  using enum Faction;
  const Score level{.villages = 3, .treaty = true};
  EXPECT_EQ(solo_final(level, against(british)), (SoloResult{SoloOutcome::defeat, french, 0}));
  EXPECT_EQ(solo_final(level, against(french)).winner, indians);
  EXPECT_EQ(solo_final({.opposition = 1, .crc = 2, .villages = 3, .treaty = true}, against(french))
                .winner,
            patriots);  // level with the British on 1
}

TEST(SoloVictory, FiveAheadIsAStalemateAndSixAVictory) {
  using enum Faction;
  const auto ahead = [](int crc) {
    return solo_final({.crc = crc, .villages = 3}, against(british));
  };
  EXPECT_EQ(ahead(1), (SoloResult{SoloOutcome::stalemate, british, 1}));
  EXPECT_EQ(ahead(5), (SoloResult{SoloOutcome::stalemate, british, 5}));
  EXPECT_EQ(ahead(6), (SoloResult{SoloOutcome::victory, british, 6}));
}

TEST(SoloVictory, AWholeSideCountsItsLowerMargin) {
  using enum Faction;
  // British 9, Indians -1, Patriots 1
  EXPECT_EQ(solo_final({.crc = 9, .villages = 2}, against({british, indians})),
            (SoloResult{SoloOutcome::defeat, patriots, -2}));
  // British 9, Indians 2, Patriots -2
  EXPECT_EQ(solo_final({.crc = 9, .villages = 5}, against({british, indians})),
            (SoloResult{SoloOutcome::stalemate, british, 4}));
}

TEST(SoloVictory, WithoutTheTreatyTheFrenchAreLastWhoeverPlaysThem) {
  using enum Faction;
  const Score score{.cbc = 9, .villages = 2};  // French 9, Patriots 1, Indians -1
  EXPECT_EQ(solo_final(score, against(french)), (SoloResult{SoloOutcome::defeat, patriots, 8}));
  EXPECT_EQ(solo_final(score, against({french, patriots})).outcome, SoloOutcome::defeat);
  EXPECT_EQ(solo_final(score, against(patriots)),
            (SoloResult{SoloOutcome::stalemate, patriots, 2}));
}

}  // namespace
}  // namespace coinsim::liberty

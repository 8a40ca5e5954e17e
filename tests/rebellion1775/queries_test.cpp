#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "support/program.h"

namespace coinsim::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr double digits = 1e-9;
const std::string duel = "1775-rebellion battle --british-regulars 1 --patriots 1";

std::string fixture(const std::string& name) { return source_path("tests/fixtures/v1/" + name); }

TEST(RebellionQueries, BattleNamesItsResultsByRole) {
  const Csv rows = csv(duel + " --attacker british,americans");
  EXPECT_NEAR(rows.number("p_attacker_wins", 0), 3.0 / 5, digits);
  EXPECT_NEAR(rows.number("mean_defender_fled", 0), 2.0 / 5, digits);
  EXPECT_NEAR(rows.number("p_attacker_wins", 1), 1.0 / 5, digits);
  EXPECT_THAT(rows.column("attacker_gives_up"), ElementsAre("1 British Regular", "1 Patriot"));
}

TEST(RebellionQueries, RetreatFieldsReachTheRightSide) {
  const std::string french = "1775-rebellion battle --british-regulars 1 --french-regulars 1 ";
  EXPECT_NEAR(csv(french + "--defender-commands retreat").number("p_defender_wins"), 0.5, digits);
  EXPECT_NEAR(csv(french + "--defender-retreat-round 2").number("p_defender_wins"), 0.625, digits);
}

TEST(RebellionQueries, SurvivorsHaveARowEach) {
  const Csv rows =
      csv("1775-rebellion battle --british-regulars 2 --french-regulars 1 --survivors");
  EXPECT_THAT(rows.column("winner"), ElementsAre("attacker", "attacker", "defender"));
  EXPECT_NEAR(rows.number("p", 1), 3.0 / 7, digits);
}

TEST(RebellionQueries, SamplesAreTheSameOnAnyThreads) {
  const std::string sampled = duel + " --trials 20000 --format csv --threads ";
  EXPECT_EQ(text(sampled + "1"), text(sampled + "2"));
}

// The defender's dice always hit, so that the large battle is quick to sample.
TEST(RebellionQueries, ABattleTooLargeIsSampledAndSaysSo) {
  const Folder folder;
  folder.write("dice.toml", "patriots = { most = 6, hit = 6, flee = 0, command = 0 }");
  const Finished run = folder.run(
      "1775-rebellion battle --british-regulars 2 --loyalists 2 --hessians 2 --continentals 40 "
      "--patriots 45 --french-regulars 12 --defender-retreat-round 20 --dice dice.toml "
      "--format csv");
  EXPECT_THAT(run.err, HasSubstr("sampled, with militia-first losses"));
  const Csv rows(run.out);
  EXPECT_EQ(rows.text("trials"), "200000");
  EXPECT_LT(rows.number("p_defender_wins_low"), 1);
}

TEST(RebellionQueries, VersionOneDiceReplaceTheAssumedOnes) {
  const std::string fight = "1775-rebellion battle --loyalists 1 --french-regulars 1";
  const std::string own_dice = fight + " --dice " + fixture("1775-dice.toml");
  EXPECT_NEAR(csv(own_dice).number("p_attacker_wins"), 0.5, digits);
  EXPECT_THAT(text(fight), AllOf(HasSubstr("Assumed dice"), HasSubstr("Loyalists  ")));
  EXPECT_THAT(text(own_dice), AllOf(HasSubstr("Assumed dice"), Not(HasSubstr("Loyalists  "))));
}

TEST(RebellionQueries, WhatHasASourceIsNotCalledAssumed) {
  EXPECT_THAT(text(duel),
              AllOf(HasSubstr("\n  Patriots "), Not(HasSubstr("\n  British Regulars "))));
  EXPECT_THAT(text(duel + " --british-natives 1"), HasSubstr("Assumes that Natives fight on"));
  EXPECT_THAT(text("1775-rebellion truce"), Not(HasSubstr("Assumes")));
}

// Each side has one Colony, and Maine goes to the British 3/5.
TEST(RebellionQueries, ScoresAVersionOnePosition) {
  const std::string score = "1775-rebellion score " + fixture("1775-position.toml");
  const Csv row = csv(score);
  EXPECT_NEAR(row.number("p_british_wins"), 0.6, digits);
  EXPECT_NEAR(row.number("p_americans_wins"), 0.4, digits);
  EXPECT_EQ(row.number("p_tie"), 0);
  EXPECT_EQ(row.number("patriots_reinforcements"), 6);
  EXPECT_THAT(csv(score + " --colonies").column("control"),
              ElementsAre("british", "none", "americans", "none"));
  EXPECT_THAT(csv(score + " --scores").column("winner"), ElementsAre("americans", "british"));
}

TEST(RebellionQueries, TruceAndTurnOrder) {
  EXPECT_NEAR(csv("1775-rebellion truce --american-truce rush --deck-events 0").number("p_round_3"),
              25.0 / 144, digits);
  EXPECT_NEAR(csv("1775-rebellion turn-order --loyalists-moved yes").number("p_americans_last"),
              2.0 / 3, digits);
}

TEST(RebellionQueries, ImpossibleFlagsNameTheField) {
  EXPECT_THAT(refusal(duel + " --hessians 13"), HasSubstr("hessians"));
  EXPECT_THAT(refusal("1775-rebellion battle --patriots 2"), HasSubstr("british_regulars"));
  EXPECT_THAT(refusal("1775-rebellion truce --patriots-truce played"), HasSubstr("patriots_truce"));
}

TEST(RebellionQueries, BadFilesNameTheKey) {
  const auto refused = [](const std::string& command, const std::string& contents) {
    const Folder folder;
    folder.write("f.toml", contents);
    return folder.refusal(command + " f.toml");
  };
  const std::string dice = duel + " --dice";
  EXPECT_THAT(refused(dice, "format = 2"), HasSubstr("newer"));
  EXPECT_THAT(refused(dice, "[hesians]"), HasSubstr("did you mean 'hessians'"));
  EXPECT_THAT(refused(dice, "natives = {most = 2, hit = 3, flee = 3, command = 3}"),
              HasSubstr("f.toml:1: natives"));

  const std::string score = "1775-rebellion score";
  EXPECT_THAT(refused(score, "format = 2"), HasSubstr("newer"));
  EXPECT_THAT(refused(score, "[colonies.vermont]"), HasSubstr("vermont"));
  EXPECT_THAT(refused(score, "colonies.maine.a.tories = 1"), HasSubstr("tories"));
  EXPECT_THAT(refused(score, "colonies.maine.patriots = 1"), HasSubstr("belong in an Area"));
  EXPECT_THAT(refused(score, "colonies.maine.a.hessians = 12\nfled.hessians = 1"),
              HasSubstr("hessians: the position has 13"));
}

}  // namespace
}  // namespace coinsim::test

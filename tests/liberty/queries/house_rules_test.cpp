// A position's [rules] table, and the studies that go with it.
#include <gmock/gmock.h>

#include "coinsim/analysis/comparison.h"
#include "coinsim/liberty/analysis/analysis.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class HouseRules : public testing::Test, public test::Folder {
 protected:
  HouseRules() { write("v.toml", "base = \"1778\"\n[rules]\nvictory_lead = 0\nfort_bonus = 5\n"); }
};

TEST_F(HouseRules, ChangeTheMargins) {
  const std::string score = "victory --support 9 --crc 1 --patriot-forts 2 --villages 4 ";
  EXPECT_THAT(csv(score + "--set rules.victory_lead=8,9").column("check_winner"),
              ElementsAre("british", "none"));
  const auto forts = csv(score + "--set rules.fort_bonus=0");
  EXPECT_EQ(forts.number("indians_margin_2"), 4 - 2);
  EXPECT_EQ(forts.number("patriots_total"), -9 + 2 - 4);
  // 1778 starts at Support 17 and Opposition 16.
  EXPECT_EQ(csv("victory v.toml").number("british_margin_1"), 1);
  EXPECT_THAT(refusal("victory --set resources.british=1"), HasSubstr("needs a position"));
}

TEST_F(HouseRules, AHandicapCountsInFinalScoringAndNotAtACheck) {
  // The totals are British +2, Patriots +2, French -2 and Indians -2.
  const std::string score = "victory --support 1 --crc 1 --treaty yes ";
  const auto helped = csv(score + "--set rules.handicap.indians=0,4,5");
  EXPECT_THAT(helped.column("indians_total"), ElementsAre("-2", "2", "3"));
  EXPECT_THAT(helped.column("final_winner"), ElementsAre("patriots", "patriots", "indians"));
  EXPECT_EQ(csv("victory --support 9 --crc 1 --set rules.handicap.british=10").text("check_winner"),
            "none");
  EXPECT_THAT(refusal(score + "--set rules.handicap.french=11"), HasSubstr("-10 to 10"));
}

TEST_F(HouseRules, TheTieOrderDecidesATie) {
  const std::string tied = "victory --support 1 --crc 1 --treaty yes --set rules.tie_order=";
  EXPECT_EQ(csv(tied + "indians+british+french+patriots").text("final_winner"), "british");
  EXPECT_EQ(csv(tied + "indians+patriots+french+british").text("final_winner"), "patriots");
  EXPECT_THAT(refusal(tied + "indians+british"), HasSubstr("tie_order"));
  write("t.toml",
        "base = \"1778\"\n[rules]\ntie_order = [\"indians\", \"french\", \"british\", "
        "\"patriots\"]\nhandicap.french = -2\n");
  text("simulate --all non-player t.toml --game 1 -o g.game");
  EXPECT_THAT(text("show g.game --toml"),
              testing::AllOf(HasSubstr("handicap.french = -2"),
                             HasSubstr(R"(["indians", "french", "british", "patriots"])")));
}

TEST_F(HouseRules, DecideWholeGames) {
  EXPECT_EQ(csv("simulate --all non-player 1776 --games 300 --set rules.victory_lead=99")
                .number("p_ends_at_check"),
            0);
  EXPECT_EQ(csv("simulate --all non-player 1776 --games 50 --french random --set "
                "rules.treaty_preparations=99")
                .number("p_treaty"),
            0);
  const auto at_once =
      csv("simulate --all non-player 1776 --games 5 --per-card --set rules.treaty_preparations=0");
  EXPECT_EQ(at_once.text("treaty"), "yes");
}

TEST_F(HouseRules, AreKeptByPositionsAndRecords) {
  EXPECT_THAT(text("show 1778 --toml"), Not(HasSubstr("[rules]")));
  const std::string table =
      "[rules]\nvictory_lead = 0\nfort_bonus = 5\nscout_without_target = true\n";
  text("simulate --all non-player v.toml --set rules.scout_without_target=yes --game 2 -o g.game");
  EXPECT_THAT(text("replay g.game"), HasSubstr("Every step is legal"));
  EXPECT_THAT(text("show g.game --toml"), HasSubstr(table));
  EXPECT_THAT(text("show v.toml"), HasSubstr("House rules: victory_lead = 0, fort_bonus = 5."));
}

TEST_F(HouseRules, AreCheckedAsTheyAreRead) {
  EXPECT_THAT(refusal("show 1778 --set rules.victory_led=3"), HasSubstr("victory_lead"));
  EXPECT_THAT(refusal("show 1778 --set rules.victory_lead=100"), HasSubstr("0 to 99"));
  EXPECT_THAT(refusal("show 1778 --set rules.patriots_strike_one=2"), HasSubstr("yes nor no"));
}

TEST_F(HouseRules, AnAnswerSaysWhenTheEvaluatorLearnedOthers) {
  const std::string games = " --games 1 --british quick";
  EXPECT_THAT(text("simulate --all non-player v.toml" + games),
              HasSubstr("far from those that the evaluator was trained on, with victory_lead = 0"));
  EXPECT_THAT(text("evaluate 1778 --set cbc=90"), HasSubstr("with a lead of 78 in Casualties"));
  EXPECT_THAT(text("evaluate 1778 --set rules.handicap.indians=3"), Not(HasSubstr("trained")));
  EXPECT_THAT(text("simulate --all non-player 1778" + games), Not(HasSubstr("trained")));
  EXPECT_THAT(text("simulate --all non-player v.toml --games 1"), Not(HasSubstr("trained")));

  const std::string train = "train -o w.weights --games 1 --warm-up 1 ";
  text(train + "--position v.toml");
  EXPECT_THAT(text("simulate --all non-player v.toml --weights w.weights" + games),
              Not(HasSubstr("trained")));
  EXPECT_THAT(text("simulate --all non-player 1778 --weights w.weights" + games),
              HasSubstr("trained under the house rules victory_lead = 0, fort_bonus = 5"));
  EXPECT_THAT(refusal(train + "--set rules.fort_bonus=1"), HasSubstr("other rules"));
}

TEST_F(HouseRules, AgainstComparesTwoPositionsOnTheSameLuck) {
  const auto wins = [&](const std::string& command) {
    return csv(command + " --games 200").number("p_french_wins");
  };
  for (const std::string other : {"1778", "1776"}) {
    EXPECT_NEAR(
        csv("what-if --all non-player v.toml --games 200 --against " + other)
            .number("french_change"),
        wins("simulate --all non-player v.toml") - wins("simulate --all non-player " + other),
        1e-9);
  }
}

TEST(Settings, MoveOrReplaceALeader) {
  const std::string moved = test::text("show 1776 --toml --set leaders.clinton=quebec-city");
  EXPECT_THAT(moved, HasSubstr("clinton = \"quebec-city\""));
  EXPECT_THAT(moved, Not(HasSubstr("howe")));
  EXPECT_THAT(
      test::csv("what-if --all non-player 1776 --games 9 --set leaders.howe=quebec-city,available")
          .column("leaders.howe"),
      ElementsAre("quebec-city", "available"));
  EXPECT_THAT(test::refusal("show 1776 --set leaders.howe=massachusetts"), HasSubstr("1.10"));
}

TEST(Bans, SeveralGoTogetherAndListsStillSweep) {
  const auto cards =
      test::csv("simulate --all non-player 1775 --games 20 --per-card --ban 24+28 --ban 52");
  EXPECT_THAT(cards.column("card"), Each(Not(testing::AnyOf("24", "28", "52"))));
  EXPECT_THAT(
      test::csv("what-if --all non-player 1778 --games 9 --ban 1..2,4+3 --ban 9").column("ban"),
      ElementsAre("1+9", "2+9", "3+4+9"));
}

TEST(Bans, MustLeaveEnoughEvents) {
  // Six piles take 60 of the 96 Events.
  std::string bans = "simulate --all non-player 1775 --games 20 --period-events no --ban 1";
  for (int card = 2; card <= 36; ++card) bans += "+" + std::to_string(card);
  EXPECT_EQ(test::csv(bans).number("games"), 20);
  EXPECT_THAT(test::refusal(bans + "+37"), HasSubstr("too few Events"));
}

TEST(WhatIf, PlaysItsBaselineOnce) {
  const Simulation before{load_position("1778"), in_every_seat(Play::non_player)};
  analysis::Baseline<Volume> baseline(before, 5);
  for (const int resources : {0, 20, 40}) {
    const Simulation after{edit_position(before.position, {{"resources.french", resources}}),
                           in_every_seat(Play::non_player)};
    tally_pairs(baseline, after, {.trials = 40, .seed = 5});
  }
  EXPECT_EQ(baseline.games_played(), 40);
}

TEST(WhatIf, ARowOfASweepIsThatCaseAlone) {
  const auto sweep = test::csv(
      "what-if --all non-player 1778,1776 --set crc=9,14 --french non-player,random --games 60");
  for (std::size_t row = 0; row < sweep.size(); ++row) {
    const auto alone = test::csv("what-if --all non-player " + sweep.text("position", row) +
                                 " --games 60 --set crc=" + sweep.text("crc", row) + " --french " +
                                 sweep.text("french", row));
    EXPECT_EQ(sweep.text("british_change", row), alone.text("british_change"));
  }
}

TEST(PerCard, AgreesWithTheReplayOfTheGame) {
  const test::Folder folder;
  const auto cards =
      folder.csv("simulate --all non-player 1776 --games 1 --per-card --save-games g");
  const auto replayed = folder.csv("replay g/1.game");
  for (const auto& column : cards.header()) {
    if (column == "game" || column == "year" || column == "winner") continue;
    EXPECT_EQ(cards.column(column), replayed.column(column)) << column;
  }
  EXPECT_THAT(cards.column("winner"), Each(replayed.column("winner").back()));
}

TEST(OneGame, SaysThatItDoesNotUseGames) {
  const test::Folder folder;
  EXPECT_THAT(folder.run("simulate --all non-player 1778 --game 3 --games 2").err,
              HasSubstr("--games is not used with --game"));
  EXPECT_EQ(folder.run("simulate --all non-player 1778 --game 3").err, "");
}

}  // namespace
}  // namespace coinsim::liberty

// advise, attack, what-if, cards and a game's story, run as a user runs them.
#include <gmock/gmock.h>

#include <algorithm>

#include "support/positions.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::HasSubstr;

class OnTheBrink : public testing::Test, protected test::Folder {
 protected:
  OnTheBrink() { write("p.toml", test::on_the_brink); }
};

std::size_t row_of(const test::Csv& table, const std::string& option) {
  const auto options = table.column("option");
  return std::ranges::find(options, option) - options.begin();
}

TEST_F(OnTheBrink, AdviceStartsWithWhatWinsAtOnce) {
  // Only a Battle or a Skirmish in Boston gives the British their casualty.
  const auto advice = csv("advise --all non-player p.toml --games 64");
  EXPECT_EQ(advice.number("p_win"), 1);
  EXPECT_THAT(advice.text("steps"), testing::AnyOf(HasSubstr("battle boston"),
                                                   HasSubstr("skirmish boston 1 continental")));
  EXPECT_EQ(advice.number("p_win", row_of(advice, "battle boston")), 1);
  EXPECT_EQ(advice.number("p_win", row_of(advice, "pass")), 0);
  EXPECT_EQ(advice.number("p_win", row_of(advice, "event unshaded")), 0);
  EXPECT_EQ(advice.text("close_to_best", row_of(advice, "pass")), "no");
}

TEST_F(OnTheBrink, AdviceWeighsAUsersTurnsAndRefusesAnIllegalOne) {
  const auto advice =
      csv("advise --all non-player p.toml --games 64 --turn 'march boston; skirmish boston 1 "
          "continental' "
          "--turn 'march boston'");
  EXPECT_EQ(advice.number("p_win", row_of(advice, "march boston; skirmish boston 1 continental")),
            1);
  EXPECT_EQ(advice.number("p_win", row_of(advice, "march boston")), 0);
  EXPECT_THAT(refusal("advise p.toml --turn 'battle virginia'"), HasSubstr("3.2.4"));
  EXPECT_THAT(refusal("advise p.toml --faction french"), HasSubstr("not Eligible"));
}

TEST_F(OnTheBrink, AdviceSaysWhenTheTopOptionsCannotBeToldApart) {
  EXPECT_THAT(text("advise --all non-player p.toml --games 64"),
              HasSubstr("marked ~ may be as good"));
}

TEST(Advise, AGainIsTheDifferenceOverTheSameGamesOnAnyThreads) {
  const std::string question = "advise --all non-player 1778 --card 42 --games 64 --format csv";
  const std::string answer = test::text(question + " --threads 1");
  EXPECT_EQ(test::text(question + " --threads 3"), answer);
  const test::Csv advice(answer);
  const double baseline = advice.number("p_win", row_of(advice, "non-player's choice"));
  for (std::size_t row = 0; row < advice.size(); ++row) {
    EXPECT_NEAR(advice.number("gain", row), advice.number("p_win", row) - baseline, 1e-9);
  }
  EXPECT_THAT(advice.column("option"),
              testing::IsSupersetOf({"pass", "event unshaded", "event shaded", "muster"}));
}

TEST_F(OnTheBrink, AFactionThatFollowsAdviceFindsTheWinThatItsNonPlayerMisses) {
  // Card 84's shaded half removes a Village, and the British then win the tie at final scoring.
  // A non-player never looks at the other side's half (8.3.2).
  const std::string games =
      "simulate --all non-player p.toml --games 4 --set resources.british=0 --set deck.current=84";
  EXPECT_EQ(csv(games + " --british advised").number("p_british_wins"), 1);
  EXPECT_EQ(csv(games).number("p_british_wins"), 0);
}

TEST(Advise, TheFrenchNonPlayersChoiceIsTheTreatyWhenItIsReady) {
  // 8.1: 15 Available Regulars and 2 Squadrons are over 15.
  const auto advice = test::csv(
      "advise --all non-player 1776 --card 56 --games 16 --set unavailable.french_regulars=0");
  EXPECT_THAT(advice.text("steps", row_of(advice, "non-player's choice")),
              testing::StartsWith("french: treaty"));
}

TEST_F(OnTheBrink, AnAttackGivesTheExactChanceToPassTheCheck) {
  // Three Regulars roll a D3 + 1 at three Continentals, who roll a D3 back. The Rebellion loses
  // 1, 2 or 2 pieces, and the British 1, 1 or 2, so CRC passes CBC with chance 2/3 * 2/3.
  const std::string attack =
      "attack p.toml --faction british --space boston --set spaces.boston.continentals=3";
  const auto summary = csv(attack);
  EXPECT_NEAR(summary.number("p_british_passes"), 4.0 / 9, 1e-9);
  EXPECT_NEAR(summary.number("mean_crc"), 5.0 / 3, 1e-9);
  EXPECT_NEAR(summary.number("mean_cbc"), 4.0 / 3, 1e-9);
  // The British Win the Day 4/9 of the time, and the Rebellion 1/3, each for one level.
  EXPECT_NEAR(summary.number("mean_support_lead_change"), 1.0 / 9, 1e-9);

  const auto outcomes = csv(attack + " --outcomes");
  ASSERT_EQ(outcomes.size(), 4);
  EXPECT_NEAR(outcomes.number("p"), 4.0 / 9, 1e-9);
  EXPECT_EQ(outcomes.number("support"), 13);
  EXPECT_EQ(outcomes.text("check_winner"), "british");
}

TEST_F(OnTheBrink, AShiftThatTheSpaceCannotTakeSpillsNextDoor) {
  // Nine Regulars remove both Continentals, for one level. Massachusetts and Connecticut both have
  // Population 2.
  EXPECT_EQ(csv("attack p.toml --faction british --space boston --set spaces.boston.support=2 "
                "--set spaces.boston.continentals=2 --set spaces.boston.british_regulars=9")
                .number("mean_support_lead_change"),
            2);
}

TEST(Attack, InTwoSpacesAddsTheCasualtiesOfEachBattle) {
  double casualties = 0;
  for (const std::string space : {"new-york", "new-york-city"}) {
    casualties += test::csv(
                      "battle --position 1776 --attacker british --attacker-activates best "
                      "--space " +
                      space)
                      .number("mean_crc");
  }
  EXPECT_NEAR(
      test::csv("attack 1776 --faction british --space new-york,new-york-city").number("mean_crc"),
      casualties, 1e-9);
}

TEST(Attack, WithNoSpaceRanksEveryBattle) {
  const auto ranked = test::csv("attack 1776 --faction british");
  EXPECT_THAT(ranked.column("spaces"),
              testing::UnorderedElementsAre("new-york", "new-york-city", "quebec"));
  for (std::size_t row = 1; row < ranked.size(); ++row) {
    EXPECT_GE(ranked.number("mean_british_total_change", row - 1),
              ranked.number("mean_british_total_change", row));
  }
  EXPECT_THAT(test::refusal("attack 1776 --faction british --space boston"), HasSubstr("3.2.4"));
}

TEST(WhatIf, TheChangeIsThatBetweenTwoSimulationsOfTheSameSeed) {
  const double before =
      test::csv("simulate --all non-player 1778 --games 200").number("p_french_wins");
  for (const std::string change : {"--set resources.french=0", "--ban 52"}) {
    const double after =
        test::csv("simulate --all non-player 1778 --games 200 " + change).number("p_french_wins");
    const auto compared = test::csv("what-if --all non-player 1778 --games 200 " + change);
    EXPECT_NEAR(compared.number("p_french_wins"), after, 1e-9);
    EXPECT_NEAR(compared.number("french_change"), after - before, 1e-9);
  }
  EXPECT_THAT(test::refusal("what-if 1778"), HasSubstr("--set"));
  EXPECT_THAT(test::refusal("what-if 1778 --set resources.britsh=3"), HasSubstr("british"));
}

TEST(WhatIf, PairingNarrowsTheInterval) {
  const auto paired = test::csv("what-if --all non-player 1778 --games 400 --ban 52");
  const double p = paired.number("p_french_wins");
  const double independent = 2 * 1.96 * std::sqrt(2 * p * (1 - p) / 400);
  EXPECT_LT(paired.number("french_change_high") - paired.number("french_change_low"),
            0.7 * independent);
}

TEST(WhatIf, ABannedCardIsNeverPlayed) {
  const test::Folder folder;
  const std::string count =
      " --games 12 --save-games g >/dev/null; cat g/* | grep -c '^card 52 '; rm -r g";
  EXPECT_NE(folder.shell("coinsim simulate --all non-player 1775" + count).out, "0\n");
  EXPECT_EQ(folder.shell("coinsim simulate --all non-player 1775 --ban 52" + count).out, "0\n");
}

TEST(CardTable, CountsEachGameOnceForEachEarlyCard) {
  const auto table = test::csv("cards --all non-player 1778 --games 300 --within 10 --sort french");
  ASSERT_EQ(table.size(), 96);
  double early = 0;
  for (std::size_t row = 0; row < table.size(); ++row) {
    const auto n = [&](const char* column) { return table.number(column, row); };
    early += n("games_early");
    EXPECT_NEAR(
        n("british_change") + n("patriots_change") + n("french_change") + n("indians_change"), 0,
        1e-9);
    EXPECT_LE(n("french_change"), table.number("french_change", row == 0 ? 0 : row - 1));
  }
  EXPECT_EQ(early, 300 * 10);
}

TEST_F(OnTheBrink, AStoryNamesTheTurnThatThrewTheGameAway) {
  write("g.game", "position p.toml\ncard 45\nbritish: pass\ncard 97\nnext 19\n");
  const auto story = csv("replay g.game --all non-player --story --games 50 --plot s.svg");
  EXPECT_THAT(story.column("p_indians_wins"), testing::ElementsAre("0", "1", "1"));
  EXPECT_THAT(story.column("turning_point"), testing::ElementsAre("", HasSubstr("Adam Smith"), ""));
  EXPECT_THAT(read("s.svg"), HasSubstr("Adam Smith"));
}

}  // namespace
}  // namespace coinsim::liberty

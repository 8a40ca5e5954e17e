#include <gmock/gmock.h>

#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::HasSubstr;

TEST(BattleQuery, ShorthandTakesWhatPlayersType) {
  for (const char* side :
       {"3 conts, 2 underground militia, 1 fort, Washington",
        "THREE Continentals and 2 UG Militia + a Fort under washington",
        "3conts 2 ug mil fort washington",
        "continentals 3; 2 militia (underground); Patriot fort x1; Washington"}) {
    EXPECT_THAT(
        test::text("battle '6 regs, 1 WP, 1 war party' '" + std::string(side) + "'"),
        testing::AllOf(
            HasSubstr("6 British Regulars, 2 Active War Parties\n"),
            HasSubstr("3 Continentals, 2 Underground Militia, 1 Patriot Fort, Washington\n")));
  }
}

TEST(BattleQuery, TheWordsTellWhoAttacks) {
  EXPECT_EQ(test::csv("battle '3 regulars' '1 fort'").text("attacker"), "british");
  EXPECT_EQ(test::csv("battle '3 regulars' '1 tory'").text("attacker"), "french");
  EXPECT_EQ(test::csv("battle '1 cont, 3 french' '1 fort'").text("attacker"), "patriots");
  const auto told = test::csv("battle '1 cont, 3 french' '1 fort' --attacker french --tories 2");
  EXPECT_EQ(told.number("attacker_force"), 4);
  EXPECT_EQ(told.number("defender_force"), 3);
}

TEST(BattleQuery, RefusesWhatTheGameCannotHave) {
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
           {"'3 regulers' '1 cont'", "did you mean 'regulars'"},
           {"'2.5 tories' '1 cont'", "'2.5'"},
           {"'-2 tories' '1 cont'", "'-2'"},
           {"'3' '1 cont'", "of what"},
           {"'tories' '1 cont'", "needs a count"},
           {"'1 tory, 1 cont' '1 cont'", "other side"},
           {"'1 tory' '1 tory'", "both lists"},
           {"'20 tories, 6 tories' '1 cont'", "tories: the game has 25"},
           {"tory '8 militia, 8 ug militia'", "militia_underground: the game has 15"},
           {"tory cont --tories -1", "tories"},
           {"tory cont --tories 1.5", "tories"},
           {"'tory, village' '2 forts'", "villages, patriot_forts"},
           {"'tory, WP' cont --terrain city", "war_parties_active"},
           {"tory cont --terrain west-indies", "tories"},
           {"tory", "nobody to fight"},
           {"WP cont", "no piece"},
           {"--tories 1", "attacker: missing"},
           {"'tory, Howe, Gage' cont", "leaders"},
           {"tory cont --blockade yes", "blockade"},
           {"tory cont --common-cause 1", "common_cause"},
           {"tory cont --defender-activates 1", "defender_activates"},
           {"tory cont --attacker french", "attacker"},
           {"'3 regulars' cont --rolls 4,0", "from 1 to 3"},
           {"--attacker british --position 1776", "space"}}) {
    EXPECT_THAT(test::refusal("battle " + arguments), HasSubstr(message));
  }
}

TEST(BattleQuery, RollsAndExplainsThePlaybooksBattle) {
  const auto answer = test::text(
      "battle '9 regulars, 5 tories, 2 ug WP, Brant' '3 conts, Washington' --rolls 6,3 --explain");
  for (const char* line : {"British Force Level 14: 3 dice", "-1  Washington defends (3.6.5)",
                           "British lose 2 British Regulars, 1 Tory (Loss Level 4); CBC +3",
                           "British win the Day: shift 1 level toward Support"}) {
    EXPECT_THAT(answer, HasSubstr(line));
  }
}

// The Continentals lose 1, 2 or 2 pieces; the Regulars 1, 1 or 2.
TEST(BattleQuery, ListsDistinctOutcomesLikeliestFirst) {
  const auto csv = test::csv("battle '3 regulars' '3 conts' --outcomes");
  ASSERT_EQ(csv.size(), 4U);
  EXPECT_NEAR(csv.number("chance"), 4.0 / 9, 1e-11);
  EXPECT_EQ(csv.text("defender_losses"), "2 Continentals");
}

TEST(BattleQuery, SamplesToAPrecisionAndSaysHowMany) {
  const auto csv = test::csv("battle '3 regulars' '3 conts' --precision 0.002");
  EXPECT_LE(csv.number("p_attacker_wins_high") - csv.number("p_attacker_wins_low"), 0.002);
  EXPECT_NEAR(csv.number("p_attacker_wins"), 4.0 / 9, 0.002);
  EXPECT_NEAR(csv.number("trials"), 950'000, 300'000);  // (2 * 1.96 / 0.002)^2 * 20/81
}

TEST(BattleQuery, TheRowShowsTheActivationChosen) {
  EXPECT_EQ(
      test::csv("battle tory '4 ug militia' --defender-activates best").text("defender_activates"),
      "1");
}

TEST(BattleQuery, TakesASpaceFromAPositionAndFlagsOverrideIt) {
  const test::Folder folder;
  folder.write("p.toml",
               "base = '1775'\n[spaces.savannah]\nbritish_regulars = 2\ncontinentals = 1");
  const auto csv =
      folder.csv("battle --position p.toml --space savannah --attacker british --continentals 4");
  EXPECT_EQ(csv.text("terrain"), "city");
  EXPECT_EQ(csv.text("british_regulars"), "2");
  EXPECT_EQ(csv.text("continentals"), "4");
}

// Behind a Fort, one Continental must fall before it: a Loss Level of 3, which is the bare roll.
// One die makes that a third of the time, two dice 8 times in 9, and three always.
TEST(NeedQuery, FindsTheFewestPiecesThatTakeAFort) {
  const auto csv = test::csv("need '1 regular' '1 cont, 1 fort' --goal fort --chance 0.3,80%,1");
  EXPECT_THAT(csv.column("needed"), testing::ElementsAre("2", "5", "8"));
  EXPECT_NEAR(csv.number("p_goal", 1), 8.0 / 9, 1e-11);
}

TEST(NeedQuery, StartsFromNothingAndSaysWhenNoNumberIsEnough) {
  EXPECT_EQ(test::csv("need --attacker british --militia-active 1").text("needed"), "1");
  EXPECT_THAT(test::text("need tory '9 conts' --add tories"), HasSubstr("No number is enough"));
  EXPECT_THAT(test::refusal("need tory cont --goal fort"), HasSubstr("no Fort"));
}

TEST(VictoryQuery, SaysWhatEachFactionLacks) {
  const auto answer = test::text(
      "victory --support 18 --opposition 6 --cbc 4 --crc 7 --patriot-forts 2 --villages 4");
  EXPECT_THAT(answer, HasSubstr("23 more Opposition, 4 more British casualties, the Treaty"));
  EXPECT_THAT(answer, HasSubstr("2 more Villages or fewer Patriot Forts"));
  EXPECT_THAT(answer, HasSubstr("(7.2): the British win"));
}

TEST(VictoryQuery, ReadsThePrintedScenarios) {
  const auto csv = test::csv("victory --position 1775,1776,1778");
  EXPECT_THAT(csv.column("british_total"), testing::ElementsAre("0", "0", "3"));
  EXPECT_THAT(csv.column("check_winner"), testing::Each("none"));
}

}  // namespace
}  // namespace coinsim::liberty

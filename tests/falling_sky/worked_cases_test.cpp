// Battles, Harassment and Quarters that were worked out from the rules, asked as a user would.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

#include "support/program.h"

namespace coinsim::falling_sky {
namespace {

using testing::HasSubstr;
using Odds = std::map<std::string, double>;

// The chance of each set of values in those columns, such as "2 0".
void expect_odds(const std::string& query, const std::vector<std::string>& columns,
                 const Odds& right) {
  const auto rows = test::csv("falling-sky " + query + " --outcomes");
  Odds found;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::string key;
    for (const std::string& column : columns) {
      key += (key.empty() ? "" : " ") + rows.text(column + "_lost", row);
    }
    found[key] += rows.number("chance", row);
  }
  EXPECT_EQ(found.size(), right.size()) << query;
  for (const auto& [key, chance] : right) {
    EXPECT_NEAR(found[key], chance, 1e-9) << query << ": " << key;
  }
}

const std::vector<std::string> romans_defend{"defender_auxilia", "defender_legions",
                                             "attacker_warbands"};
const std::vector<std::string> gauls_defend{"defender_allies", "defender_citadels",
                                            "defender_warbands", "attacker_pieces"};

TEST(FallingSky, TheRulebooksExample) {
  const std::string battle =
      "battle 'caesar, 6 legions, 3 auxilia' 'vercingetorix, 17 warbands, 1 ally, 1 citadel'";
  expect_odds(battle, {"defender_warbands", "attacker_auxilia", "attacker_legions"},
              {{"7 3 0", 1. / 8}, {"7 3 1", 3. / 8}, {"7 3 2", 3. / 8}, {"7 3 3", 1. / 8}});
  EXPECT_THAT(test::text("falling-sky " + battle),
              testing::AllOf(HasSubstr("= 14.5, halved"), HasSubstr("= 6")));
  // Each Legion lost is one more off the map, and the Arverni have Allies to spare.
  EXPECT_EQ(test::csv("falling-sky " + battle + " --scenario great-revolt")
                .number("mean_arverni_margin_change"),
            1.5);
}

TEST(FallingSky, AmbiorixAttacksRomansWhoStandRetreatOrAreAmbushed) {
  const std::string battle = "battle 'ambiorix, 4 warbands' '2 legions, 1 auxilia";
  expect_odds(battle + "'", romans_defend,
              {{"1 0 2", 1. / 16}, {"1 1 1", 1. / 4}, {"1 2 0", 11. / 16}});
  expect_odds(battle + "' --retreat yes", romans_defend, {{"1 0 0", 0.5}, {"1 1 0", 0.5}});
  expect_odds(battle + ", 1 fort' --ambush yes", romans_defend, {{"1 1 0", 1}});
}

TEST(FallingSky, CaesarRollsAgainstAnAmbush) {
  expect_odds("battle 'vercingetorix, 6 warbands' 'caesar, 2 legions, 2 auxilia' --ambush yes",
              romans_defend,
              {{"2 0 3", 1. / 8}, {"2 1 2", 1. / 4}, {"2 2 1", 1. / 8}, {"2 2 0", 1. / 2}});
  expect_odds("battle 'ambiorix, 5 warbands' 'caesar, 2 legions, 1 auxilia, 1 fort' --ambush yes",
              romans_defend,
              {{"1 0 3", 1. / 12}, {"1 1 2", 1. / 6}, {"1 2 1", 1. / 12}, {"1 2 0", 2. / 3}});
}

TEST(FallingSky, AStrongholdHalvesOnce) {
  expect_odds("battle '4 legions, 2 auxilia' '3 warbands, 1 ally, 1 citadel' --besiege citadel",
              gauls_defend, {{"0 1 2 0", 1}});
  expect_odds("battle 'caesar, 3 legions, 2 auxilia' '4 warbands, 1 ally, 1 citadel' --retreat yes",
              gauls_defend,
              {{"1 0 0 0", 1. / 8}, {"1 1 0 0", 1. / 8}, {"1 1 1 0", 1. / 4}, {"1 1 2 0", 1. / 2}});
  expect_odds("battle 'germans, 9 warbands' 'aedui, 1 warband, 1 citadel'", gauls_defend,
              {{"0 1 1 0", 1}});
  expect_odds("battle 'arverni, 12 warbands' '1 auxilia, 1 ally, 1 fort' --provincia yes",
              {"defender_auxilia", "defender_allies", "defender_forts"}, {{"1 1 0", 1}});
}

TEST(FallingSky, ALeaderRollsBeforeAnAllyGoes) {
  expect_odds("battle '2 legions, 1 auxilia' 'ambiorix, 1 warband, 1 ally'",
              {"defender_warbands", "defender_leader", "attacker_auxilia"},
              {{"1 yes 0", 0.5}, {"1 no 1", 0.5}});
}

TEST(FallingSky, HarassmentAndQuarters) {
  expect_odds("harass 'caesar, 2 legions' --hidden 7", {"legions"},
              {{"0", 0.25}, {"1", 0.5}, {"2", 0.25}});
  const std::string quarters = "quarters '3 legions, 2 auxilia, 1 fort, 1 ally'";
  expect_odds(quarters, {"pieces"}, {{"0", 1. / 8}, {"1", 3. / 8}, {"2", 3. / 8}, {"3", 1. / 8}});
  expect_odds(quarters + " --resources 3", {"pieces"}, {{"0", 1}});
  EXPECT_EQ(test::csv("falling-sky " + quarters + " --devastated yes").number("full_cost"), 6);
}

TEST(FallingSky, TheBestLossFollowsTheValues) {
  // One Loss: an Auxilia costs 1, and a roll half a Legion.
  const std::string harass = "harass '2 legions, 1 auxilia' --hidden 3 --losses best";
  expect_odds(harass, {"auxilia", "legions"}, {{"1 0", 1}});
  expect_odds(harass + " --legion-value 1.5", {"auxilia", "legions"}, {{"0 0", 0.5}, {"0 1", 0.5}});
}

TEST(FallingSky, NonPlayersRetreatByTheirThreeTests) {
  for (const auto& [sides, retreats] :
       {std::pair{"'4 legions' 'belgae, 3 warbands'", 1},    // to keep a piece
        {"'belgae, 6 warbands' '5 legions, 1 auxilia'", 1},  // to spare Legions their rolls
        {"'4 legions' 'belgae, 7 warbands'", 1},             // 1 Loss caused for 4 taken
        {"'4 legions' 'belgae, 8 warbands'", 0},             // 2 for 4
        {"'4 legions' 'belgae, 3 warbands, 1 citadel'", 0}}) {
    EXPECT_EQ(test::csv(fmt::format("falling-sky battle {} --retreat non-player", sides))
                  .number("p_retreat"),
              retreats)
        << sides;
  }
}

TEST(FallingSky, NeedIsTheFewestThatAreEnough) {
  // Caesar and 4 Legions cause 9: the Warbands take 5, and Ambiorix must fail one of 4 rolls.
  const auto row = test::csv(
      "falling-sky need caesar 'ambiorix, 5 warbands, 1 ally' --goal leader --chance 90%");
  EXPECT_EQ(row.number("needed"), 4);
  EXPECT_EQ(row.number("p_goal"), 15. / 16);
}

TEST(FallingSky, AnImpossibleBattleIsRefusedWithItsRule) {
  for (const auto& [battle, rule] :
       {std::pair{"'4 legions' 'belgae, 3 warbands' --ambush yes", "(4.2)"},
        {"'13 legions' 'belgae, 3 warbands'", "(1.4"},
        {"'belgae, 3 warbands' '2 auxilia' --ambush yes --retreat yes", "(4.3.3"},
        {"'belgae, 2 warbands' '2 auxilia' --ambush yes --defender-hidden 2", "(4.3.3"},
        {"'4 auxilia' 'belgae, 1 ally' --besiege ally", "(4.2.3"},
        {"'4 legions' 'germans, 3 warbands' --retreat yes", "(3.2.4"}}) {
    EXPECT_THAT(test::refusal(fmt::format("falling-sky battle {}", battle)), HasSubstr(rule));
  }
}

TEST(FallingSky, TheRulebooksOtherExamples) {
  // 3.2.2: four Hidden Warbands could cause Caesar's group one Loss.
  expect_odds("harass 'caesar, 4 legions, 2 auxilia' --hidden 4", {"auxilia", "pieces"},
              {{"1 1", 1}});
  // 7.2: the Morini Region, with both Allies, is worth 4 to the Belgae.
  EXPECT_EQ(test::csv("falling-sky battle '2 legions' 'belgae, 1 warband, 2 allies' --besiege ally "
                      "--control-value 2")
                .number("mean_belgae_margin_change"),
            -4);
  // 1.9: three Aedui Allies, against five.
  EXPECT_EQ(
      test::csv("falling-sky victory --aedui-allies 3 --arverni-allies 5").number("aedui_margin"),
      -2);
}

TEST(FallingSky, ASeizeCostsAlliesAndAFortBeforeLegions) {
  expect_odds("harass '2 legions, 1 ally' --hidden 3 --seize yes", {"allies", "legions"},
              {{"1 0", 1}});
  const std::string fort = "harass '1 legion, 1 fort' --hidden 3 --seize yes";
  expect_odds(fort, {"forts", "legions"}, {{"1 0", 0.5}, {"0 0", 0.5}});
  expect_odds(fort + " --provincia yes", {"forts", "legions"}, {{"0 1", 0.5}, {"0 0", 0.5}});
  expect_odds("harass '1 fort' --hidden 9 --seize yes --provincia yes", {"pieces"}, {{"0", 1}});
  expect_odds("quarters '4 legions, 1 fort' --provincia yes", {"pieces"}, {{"0", 1}});
}

TEST(FallingSky, FourWarbandsAreEliteAndTheFallenDoNotCounterattack) {
  // 4 for the elite, 1 for the two others and 1 for Vercingetorix.
  expect_odds("battle 'vercingetorix, 6 warbands' 'aedui, 9 warbands' --capabilities 30-shaded",
              {"defender_warbands"}, {{"6", 1}});
  // Of 4 rolls, 2 are likeliest to fail, which leaves 2 elite, 6 others and the Leader.
  EXPECT_THAT(
      test::text(
          "falling-sky battle '4 legions' 'vercingetorix, 10 warbands' --capabilities 30-shaded"),
      testing::ContainsRegex("2 elite.[^:]*: 3 for Warbands[ \n+]*2 for elite"));
}

TEST(FallingSky, WarbandsThatTheSlingersRemoveAreNoArchers) {
  const std::string against = " warbands' '2 auxilia, 3 allies' --capabilities 13+27-shaded";
  expect_odds("battle 'arverni, 6" + against, {"defender_pieces"}, {{"2", 1}});
  expect_odds("battle 'arverni, 7" + against, {"defender_pieces"}, {{"4", 1}});
}

TEST(FallingSky, AMarginThatNeedsMoreInputIsEmptyAndNamesIt) {
  const std::string battle = "falling-sky battle 'caesar, 6 legions' 'ambiorix, 8 warbands'";
  const auto row = test::csv(battle);
  EXPECT_EQ(row.text("mean_belgae_margin_change"), "");
  EXPECT_EQ(row.text("mean_arverni_margin_change"), "");
  EXPECT_EQ(row.number("mean_romans_margin_change"), 0);
  EXPECT_THAT(test::text(battle),
              testing::AllOf(testing::StartsWith("An attack by the Romans on the Belgae"),
                             HasSubstr("--control-value")));
  EXPECT_NEAR(test::csv(battle + " --control-value 2").number("mean_belgae_margin_change"), -2,
              1e-9);
  EXPECT_EQ(test::csv("falling-sky battle '4 legions' '1 warband, 1 ally' --scenario reconquest")
                .text("mean_belgae_margin_change"),
            "");
}

TEST(FallingSky, OddsThatNeedMoreInputAskForIt) {
  for (const auto& [battle, input] :
       {std::pair{"'6 warbands' 'caesar, 2 legions' --ambush yes", "attacker:"},
        {"'aedui, 4 warbands' 'belgae, 4 warbands' --capabilities 59-shaded", "holder:"},
        {"'2 legions' 'belgae, 4 warbands' --retreat yes --refuge no", "defender_hidden:"}}) {
    EXPECT_THAT(test::refusal(fmt::format("falling-sky battle {}", battle)), HasSubstr(input));
  }
}

}  // namespace
}  // namespace coinsim::falling_sky

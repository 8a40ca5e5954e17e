// Battles, Harassment and Quarters that were worked out from the rules, asked as a user would.
#include <fmt/core.h>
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
  EXPECT_EQ(test::csv("falling-sky " + battle).number("mean_arverni_margin_change"), 1.5);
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

TEST(FallingSky, EveryCellOfTheAidIsWhatHarassmentSays) {
  const auto aid = test::csv("falling-sky aid");
  ASSERT_GT(aid.size(), 50);
  const test::Folder folder;
  std::string cases = "hidden,other_hidden,legions\n";
  for (std::size_t row = 0; row < aid.size(); ++row) {
    const int losses = static_cast<int>(aid.number("losses", row));
    cases += fmt::format("{},{},{}\n", 3 * (losses / 2), 3 * (losses - losses / 2),
                         aid.text("pieces", row));
  }
  folder.write("c.csv", cases);
  EXPECT_EQ(folder.csv("falling-sky harass --cases c.csv").column("mean_legions_lost"),
            aid.column("mean_removed"));
}

}  // namespace
}  // namespace coinsim::falling_sky

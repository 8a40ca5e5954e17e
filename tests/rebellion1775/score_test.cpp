#include "coinsim/rebellion1775/score.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "coinsim/error.h"

namespace coinsim::rebellion1775 {
namespace {

// Armies list regulars, militia, allies and Natives.
Area area_with(const Army& red, const Army& blue) {
  return {.name = "area", .armies = {{Army{red}, Army{blue}}}};
}

TEST(ColonyControl, NeedsAUnitAndNoEnemyOrIndependentNatives) {
  const Area red = area_with({1}, {});
  EXPECT_EQ(controller({"maine", {red, Area{}}}), Side::british);
  EXPECT_EQ(controller({"maine", {area_with({}, {0, 0, 1, 2})}}), Side::americans);
  EXPECT_EQ(controller({"maine", {Area{}}}), std::nullopt);
  EXPECT_EQ(controller({"maine", {red, area_with({}, {0, 1})}}), std::nullopt);
  EXPECT_EQ(controller({"maine", {red, Area{.independent_natives = 1}}}), std::nullopt);
  EXPECT_EQ(controller({"maine", {red, area_with({0, 0, 0, 1}, {})}}), std::nullopt);
}

TEST(Reinforcements, AreFourFromTheStockpilePlusTheFledWithAColony) {
  Position position{.colonies = {{"quebec", {area_with({31, 1}, {})}}}};
  position.fled[Side::british] = {{2, 3}};
  position.fled[Side::americans] = {{5}};
  EXPECT_EQ(reinforcements(position, Faction::loyalists), 4 + 3);
  EXPECT_EQ(reinforcements(position, Faction::british_regulars), 2 + 2);
  EXPECT_EQ(reinforcements(position, Faction::continentals), 0);
}

TEST(FinalScore, MostColoniesWinsAndATieStands) {
  Position position{.colonies = {{"quebec", {area_with({1}, {})}}}};
  EXPECT_EQ(score_odds(position).p_wins[Side::british], 1);
  position.colonies.push_back({"maine", {area_with({}, {1})}});
  EXPECT_EQ(score_odds(position).p_tie, 1);
}

// A Regular who attacks a Patriot wins 3/5. Maine goes to whoever wins both its battles.
TEST(FinalScore, CombinesTheBattlesByHand) {
  const Area duel = area_with({1}, {0, 1});
  const ScoreOdds odds = score_odds(
      {.colonies = {{"maine", {duel, duel}}, {"georgia", {duel}}}, .attacker = Side::british});
  EXPECT_NEAR(odds.p_controls[0][Side::british], 9.0 / 25, 1e-12);
  EXPECT_NEAR(odds.scores.at({{2, 0}}), 27.0 / 125, 1e-12);
  EXPECT_NEAR(odds.p_wins[Side::british], 21.0 / 25 * 3 / 5, 1e-12);
  EXPECT_NEAR(odds.p_wins[Side::americans], 16.0 / 25 * 2 / 5, 1e-12);
  EXPECT_NEAR(odds.p_tie, 30.0 / 125, 1e-12);
}

// The French defender always hits once, and whoever is left always hits back.
TEST(FinalScore, NativesLeftAloneHoldTheAreaForNobody) {
  Dice dice{};
  for (auto& of_side : dice) of_side.fill({.most = 1, .hit = 6});
  const Position position{.colonies = {{"maine", {area_with({1, 0, 0, 1}, {0, 0, 1})}}},
                          .attacker = Side::british};
  EXPECT_NEAR(score_odds(position, Losses::regulars_first, dice).p_tie, 1, 1e-12);
  EXPECT_NEAR(score_odds(position, Losses::best, dice).p_wins[Side::british], 1, 1e-12);
}

TEST(FinalScore, RefusesWhatCannotBe) {
  const auto refused = [](const std::vector<Area>& areas, const char* field) {
    EXPECT_THAT(
        [&] {
          score_odds({.colonies = {{"maine", areas}}});
        },
        testing::ThrowsMessage<InputError>(testing::HasSubstr(field)));
  };
  refused({area_with({1}, {1})}, "attacker");
  refused({area_with({20}, {}), area_with({16}, {})}, "british_regulars");
  refused({{"area", area_with({1}, {}).armies, 1}}, "british_natives");
}

}  // namespace
}  // namespace coinsim::rebellion1775

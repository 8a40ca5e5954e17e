#include "coinsim/liberty/battle.h"

#include <gtest/gtest.h>

#include "coinsim/liberty/names.h"
#include "coinsim/liberty/queries/shorthand.h"

namespace coinsim::liberty {
namespace {

// The attacking side, the defending side, and whatever else sets the scene.
PreparedBattle battle_of(const std::string& attacking, const std::string& defending,
                         Battle scene = {}) {
  deploy({{parse_shorthand(attacking), parse_shorthand(defending)}}, std::nullopt, scene);
  return prepare(scene);
}

int attack_level(const PreparedBattle& b) { return b.force[Role::attacker].level(); }
int defence_level(const PreparedBattle& b) { return b.force[Role::defender].level(); }

// To the defender's Loss Level, then to the attacker's.
std::pair<int, int> modifiers_of(const PreparedBattle& b) {
  return {b.modifiers[Role::defender].total(), b.modifiers[Role::attacker].total()};
}

Losses at_loss_level(const PreparedBattle& b, Role role, int level) {
  return losses(b, role, level - b.modifiers[role].total());
}
std::string removed_at(const PreparedBattle& b, Role role, int level) {
  return describe(at_loss_level(b, role, level).removed);
}
Verdict verdict_at(const PreparedBattle& b, int attacker_level, int defender_level) {
  return judge(b, at_loss_level(b, Role::attacker, attacker_level),
               at_loss_level(b, Role::defender, defender_level));
}

TEST(PlaybookBattle, NewYork) {
  const auto b = battle_of("9 regulars, 5 tories, 2 underground WP, Brant", "3 conts, Washington");
  EXPECT_EQ(attack_level(b), 14);
  EXPECT_EQ(defence_level(b), 3);
  EXPECT_EQ(modifiers_of(b), std::pair(2, 1));
  const auto [lost, verdict] = resolve(b, 6, 3);
  EXPECT_EQ(describe(lost[Role::attacker].removed), "2 British Regulars, 1 Tory");
  EXPECT_EQ(describe(lost[Role::defender].removed), "3 Continentals");
  EXPECT_EQ(verdict.winner, Role::attacker);
  EXPECT_EQ(verdict.shift, 1);
}

TEST(PlaybookBattle, WestIndies) {
  const auto b =
      battle_of("3 french", "3 british", {.terrain = Terrain::west_indies, .blockade = true});
  EXPECT_EQ(modifiers_of(b), std::pair(1, 0));
  const auto [lost, verdict] = resolve(b, 2, 2);
  EXPECT_EQ(lost[Role::attacker].pieces, 1);
  EXPECT_EQ(lost[Role::defender].pieces, 2);
  EXPECT_EQ(verdict.winner, Role::attacker);
  EXPECT_EQ(verdict.shift, 0);
}

TEST(ForceLevel, ToriesAttackOnlyUpToTheRegulars) {
  EXPECT_EQ(attack_level(battle_of("2 regulars, 5 tories, 3 WP, 1 fort", "1 cont")), 2 + 2 + 1);
}
TEST(ForceLevel, FrenchJoinOnlyUpToTheContinentals) {
  EXPECT_EQ(attack_level(battle_of("2 conts, 5 french, 5 militia", "1 tory")), 2 + 2 + 2);
}
TEST(ForceLevel, ContinentalsJoinOnlyUpToTheFrench) {
  EXPECT_EQ(attack_level(battle_of("3 french, 5 conts, 3 militia", "1 tory")), 3 + 3 + 1);
}
TEST(ForceLevel, DefenceHasNoCapAndCountsFortsButNotVillages) {
  EXPECT_EQ(defence_level(battle_of("1 cont", "1 regular, 5 tories, fort, village, 3 WP, 4 ug WP")),
            6 + 1 + 1);
}
TEST(ForceLevel, ActivatedUnitsCountHalf) {
  const auto b = battle_of("1 regular, 4 ug WP", "5 ug militia", {.activates = {2, 5}});
  EXPECT_EQ(attack_level(b), 2);
  EXPECT_EQ(defence_level(b), 2);
}
TEST(ForceLevel, OneDieForEachFullThreeAndAtMostThree) {
  for (const auto& [level, dice] : {std::pair{2, 0}, {3, 1}, {5, 1}, {6, 2}, {9, 3}, {20, 3}}) {
    EXPECT_EQ(BattleRules{}.dice_for(level), dice);
  }
}

TEST(Modifier, HalfTheCubesAreRegulars) {
  EXPECT_EQ(modifiers_of(battle_of("2 regulars, 2 tories", "1 french, 2 conts")), std::pair(1, 0));
  EXPECT_EQ(modifiers_of(battle_of("2 regulars, 3 tories", "1 french, 1 cont")), std::pair(0, 1));
}
TEST(Modifier, UndergroundUntilTheLastIsActivated) {
  EXPECT_EQ(modifiers_of(battle_of("tory, 2 ug WP", "2 ug militia", {.activates = {1, 2}})),
            std::pair(1, 0));
  EXPECT_EQ(modifiers_of(battle_of("tory, 2 ug WP", "2 ug militia", {.activates = {2, 1}})),
            std::pair(0, 1));
}
TEST(Modifier, TwoLeadersCountOnce) {
  EXPECT_EQ(modifiers_of(battle_of("tory, WP, Howe, Brant", "cont")), std::pair(1, 0));
  EXPECT_EQ(modifiers_of(battle_of("cont", "tory, Gage")), std::pair(0, 1));
}
TEST(Modifier, LauzunOnlyInAttack) {
  EXPECT_EQ(modifiers_of(battle_of("1 french, Lauzun", "tory")), std::pair(3, 0));
  EXPECT_EQ(modifiers_of(battle_of("tory", "1 french, Lauzun")), std::pair(0, 2));
}
TEST(Modifier, BlockadeHindersTheBritishEitherWay) {
  const Battle blockaded{.terrain = Terrain::city, .blockade = true};
  EXPECT_EQ(modifiers_of(battle_of("tory", "cont", blockaded)), std::pair(-1, 0));
  EXPECT_EQ(modifiers_of(battle_of("cont", "tory", blockaded)), std::pair(0, -1));
}
TEST(Modifier, EachDefendingFortButNoAttackingOne) {
  EXPECT_EQ(modifiers_of(battle_of("tory", "2 forts")), std::pair(-2, 2));
  EXPECT_EQ(modifiers_of(battle_of("tory, fort", "cont")), std::pair(0, 0));
}
TEST(Modifier, WashingtonShieldsOnlyADefence) {
  EXPECT_EQ(modifiers_of(battle_of("tory", "cont, Washington")), std::pair(-1, 1));
  EXPECT_EQ(modifiers_of(battle_of("cont, Washington", "tory")), std::pair(1, 0));
}
TEST(Modifier, CountsWithNoDice) {
  EXPECT_EQ(resolve(battle_of("1 regular", "1 militia"), 0, 0).losses[Role::defender].pieces, 1);
}

TEST(RemovalOrder, RoyalistsAlternateThenLoseWarPartiesVillagesAndForts) {
  const auto b = battle_of("cont", "2 regulars, tory, WP, ug WP, village, fort");
  EXPECT_EQ(removed_at(b, Role::defender, 1), "1 British Regular");
  EXPECT_EQ(removed_at(b, Role::defender, 3), "1 British Regular, 1 Tory");
  EXPECT_EQ(removed_at(b, Role::defender, 7),
            "2 British Regulars, 1 Tory, 1 Active War Party, 1 Village");
  const auto all = at_loss_level(b, Role::defender, 99);
  EXPECT_EQ(all.pieces, 6);
  EXPECT_EQ(all.casualties, 4);
  EXPECT_TRUE(all.eliminated);
}
TEST(RemovalOrder, RebellionTakesFrenchContinentalAndMilitiaInTurn) {
  const auto b = battle_of("tory", "2 french, 1 cont, 2 militia, fort");
  EXPECT_EQ(removed_at(b, Role::defender, 4), "1 Continental, 1 French Regular");
  EXPECT_EQ(removed_at(b, Role::defender, 6), "1 Continental, 1 Active Militia, 2 French Regulars");
  EXPECT_EQ(at_loss_level(b, Role::defender, 8).casualties, 3);
  EXPECT_EQ(at_loss_level(b, Role::defender, 9).casualties, 4);
}

TEST(Winner, LostFewerPiecesWithTiesToTheDefender) {
  const auto b = battle_of("9 regulars", "9 militia");
  EXPECT_EQ(verdict_at(b, 4, 2).winner, Role::defender);
  EXPECT_EQ(verdict_at(b, 4, 3).winner, Role::attacker);
}
TEST(Winner, IsNeverAnEliminatedSide) {
  const auto b = battle_of("3 regulars", "1 cont, 1 ug militia");
  EXPECT_EQ(verdict_at(b, 4, 1).winner, Role::attacker);
  EXPECT_EQ(verdict_at(b, 6, 1).winner, std::nullopt);
}

TEST(WinTheDay, NeedsTwoPiecesWithACubeOrFort) {
  EXPECT_FALSE(verdict_at(battle_of("9 regulars", "9 conts"), 0, 2).wins_the_day);
  EXPECT_FALSE(verdict_at(battle_of("9 regulars", "9 militia"), 0, 6).wins_the_day);
  EXPECT_TRUE(verdict_at(battle_of("9 regulars", "militia, fort"), 0, 2).wins_the_day);
}
TEST(WinTheDay, ShiftsAtMostThreeDoubledByWashington) {
  EXPECT_EQ(verdict_at(battle_of("9 conts", "9 tories"), 0, 5).shift, -2);
  EXPECT_EQ(verdict_at(battle_of("9 conts", "9 tories"), 0, 8).shift, -3);
  EXPECT_EQ(verdict_at(battle_of("9 conts, Washington", "9 tories"), 0, 8).shift, -6);
}

TEST(BattleRuling, CubesPastTheCapCountAgainstHalfRegulars) {
  EXPECT_EQ(modifiers_of(battle_of("2 french, 3 conts", "tory")).first, 0);
}
TEST(BattleRuling, AnUnpaidAllyAddsNothingButStillBleeds) {
  const auto b =
      battle_of("1 french, 2 conts, ug militia, Washington", "9 tories", {.ally_paid = false});
  EXPECT_EQ(attack_level(b), 1);
  EXPECT_EQ(modifiers_of(b).first, 1);  // for the French Regular alone
  EXPECT_EQ(removed_at(b, Role::attacker, 4), "1 Continental, 1 French Regular");
  EXPECT_EQ(verdict_at(b, 4, 4).shift, -2);
}
TEST(BattleRuling, CommonCauseTakesActiveWarPartiesFirstAndTheyFallAsTories) {
  const auto b = battle_of("3 regulars, 2 tories, 1 WP, 2 ug WP", "cont", {.common_cause = 2});
  EXPECT_EQ(attack_level(b), 6);
  EXPECT_EQ(modifiers_of(b).first, 1);  // for the one still Underground; Regulars are 3 of 7
  EXPECT_EQ(removed_at(b, Role::attacker, 6), "2 British Regulars, 2 Active War Parties");
  EXPECT_EQ(at_loss_level(b, Role::attacker, 6).casualties, 2);
}
TEST(BattleRuling, AnIndianLeaderAttacksOnlyWithAWarParty) {
  EXPECT_EQ(modifiers_of(battle_of("tory, Brant", "cont")).first, 0);
  EXPECT_EQ(modifiers_of(battle_of("tory, WP, Brant", "cont")).first, 1);
}
TEST(BattleRuling, AReserveShieldsOnlyWithAnIndianPiece) {
  EXPECT_EQ(modifiers_of(battle_of("cont", "tory", {.terrain = Terrain::reserve})).first, 0);
  EXPECT_EQ(modifiers_of(battle_of("cont", "village", {.terrain = Terrain::reserve})).first, -1);
}
TEST(BattleRuling, AnAttackersFortIsNeverLostAndKeepsItAlive) {
  const auto lost = at_loss_level(battle_of("1 regular, fort", "9 conts"), Role::attacker, 9);
  EXPECT_EQ(lost.pieces, 1);
  EXPECT_FALSE(lost.eliminated);
}
TEST(BattleRuling, SquadronsInTheWestIndiesAreMinusOne) {
  const Battle at_sea{.terrain = Terrain::west_indies, .blockade = true};
  EXPECT_EQ(modifiers_of(battle_of("3 british", "3 french", at_sea)), std::pair(0, 1));
}

}  // namespace
}  // namespace coinsim::liberty

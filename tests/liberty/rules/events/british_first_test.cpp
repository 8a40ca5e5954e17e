// Cards 25 to 48.
#include "liberty/board.h"

namespace coinsim::test {
namespace {

TEST(Card25, PrisonShips) {
  const Board board("boston: active-opposition; norfolk: passive-support");
  EXPECT_TRUE(board.event(25, "british: unshaded; select boston savannah")
                  .leaves("boston: passive-opposition; savannah: passive-support"));
  EXPECT_TRUE(board.event(25, "patriots: shaded; select boston norfolk")
                  .leaves("boston: passive-opposition, 1 militia, 1 propaganda; norfolk: 1 "
                          "militia, 1 propaganda"));
}

TEST(Card26, JosiahMartin) {
  const Board board("virginia: 3 continentals; north-carolina: 1 tory");
  EXPECT_TRUE(board.event(26, "british: unshaded; place british-fort")
                  .leaves("north-carolina: 1 tory, 1 british-fort"));
  EXPECT_TRUE(board.event(26, "british: unshaded; place tory").leaves("north-carolina: 3 tories"));
  EXPECT_TRUE(
      board
          .event(26,
                 "patriots: shaded; march north-carolina from virginia 3 continentals; select "
                 "north-carolina; dice 1")
          .leaves("virginia: empty; north-carolina: 3 continentals; casualties: 1 tory; cbc: 1"));
}

TEST(Card27, QueensRangers) {
  const Board board("virginia: 1 regular; georgia: 1 tory; boston: 1 tory; unavailable: 3 tories");
  EXPECT_TRUE(board.event(27, "british: unshaded; select virginia")
                  .leaves("virginia: 1 regular, 2 tories; georgia: 3 tories; unavailable: empty"));
  EXPECT_TRUE(board.event(27, "patriots: shaded; select boston norfolk")
                  .leaves("boston: 1 tory, 1 militia, passive-opposition; norfolk: 1 militia, "
                          "passive-opposition"));
}

TEST(Card28, MooresCreekBridge) {
  const Board board("virginia: 1 militia, 1 active-militia, 3 tories");
  EXPECT_TRUE(board.event(28, "british: unshaded").leaves("virginia: 7 tories"));
  EXPECT_TRUE(board.event(28, "patriots: shaded").leaves("virginia: 7 militia, 1 active-militia"));
}

TEST(Card29, EdwardBancroft) {
  const Board board(
      "boston: 6 militia, 1 active-militia; quebec: 3 war-parties; florida: 2 war-parties");
  EXPECT_TRUE(board.event(29, "british: unshaded; faction patriots")
                  .leaves("boston: 4 militia, 3 active-militia"));
  EXPECT_TRUE(
      board.event(29, "patriots: unshaded; faction indians; indians: select florida florida")
          .leaves("florida: 2 active-war-parties"));
  EXPECT_TRUE(board.with("boston: 1 militia, 4 active-militia")
                  .event(29, "british: unshaded; faction patriots")
                  .leaves(""));
  EXPECT_TRUE(board.event(29, "patriots: shaded").breaks("2.3.4"));
}

TEST(Card30, Hessians) {
  const Board board(
      "boston: 1 regular; norfolk: 1 regular; quebec: 11 regulars; georgia: 1 regular, 1 militia; "
      "unavailable: 3 regulars");
  EXPECT_TRUE(board.event(30, "british: unshaded; select boston norfolk quebec")
                  .leaves("boston: 3 regulars; norfolk: 3 regulars; quebec: 13 regulars; "
                          "unavailable: empty; british: 12"));
  EXPECT_TRUE(board.event(30, "british: unshaded; select georgia").breaks("5.1"));
  EXPECT_TRUE(board.event(30, "patriots: shaded; british: select quebec boston")
                  .leaves("quebec: 10 regulars; boston: empty"));
}

TEST(Card31, KingsRangers) {
  const Board board("georgia: 1 regular");
  EXPECT_TRUE(board.event(31, "british: unshaded; select south-carolina")
                  .leaves("south-carolina: 1 british-fort, 2 tories"));
  EXPECT_TRUE(board.event(31, "patriots: shaded; select georgia; partisans georgia 1 regular")
                  .leaves("georgia: 1 militia, 1 active-militia; casualties: 1 regular; cbc: 1"));
}

TEST(Card32, RuleBritannia) {
  const Board board(
      "boston: 1 tory; norfolk: 1 tory; new-york-city: 1 tory; georgia: 1 tory; unavailable: 2 "
      "regulars, 1 tory");
  EXPECT_TRUE(board.event(32, "british: unshaded; select virginia")
                  .leaves("virginia: 2 regulars, 2 tories; unavailable: empty"));
  EXPECT_TRUE(board.event(32, "british: unshaded; select virginia; draw 0 0")
                  .leaves("virginia: 2 regulars, 2 tories"));
  EXPECT_TRUE(board.event(32, "patriots: shaded; faction french").leaves("french: 11"));
}

TEST(Card33, BurningOfFalmouth) {
  const Board board("georgia: 3 militia");
  EXPECT_TRUE(board.event(33, "british: unshaded").leaves("georgia: 1 militia; patriots: 7"));
  EXPECT_TRUE(board.event(33, "patriots: shaded; rally boston 1 militia; rally new-york 1 militia")
                  .leaves("boston: 1 militia; new-york: 1 militia; patriots: 13"));
  EXPECT_TRUE(board.event(33, "patriots: shaded; rally massachusetts 1 militia").breaks("5.1"));
  EXPECT_TRUE(board.event(33, "patriots: shaded; rally boston; rally new-york; rally connecticut")
                  .breaks("5.1"));
}

TEST(Card34, LordSandwich) {
  const Board board("treaty; boston: 2 blockades; west-indies: 1 squadron");
  EXPECT_TRUE(board.event(34, "british: unshaded")
                  .leaves("boston: 1 blockade; west-indies: 2 squadrons; british: 16"));
  EXPECT_TRUE(board.event(34, "french: shaded; blockade norfolk")
                  .leaves("norfolk: 1 blockade; west-indies: empty; eligible: patriots, french, "
                          "indians; made_ineligible: british"));
}

TEST(Card35, TryonPlot) {
  const Board board(
      "new-york-city: 1 patriot-fort, 3 militia, 3 tories; new-york: 1 tory; boston: 1 tory");
  EXPECT_TRUE(board.event(35, "british: unshaded; remove patriot-fort militia")
                  .leaves("new-york-city: 2 active-militia, 3 tories"));
  EXPECT_TRUE(board.event(35, "patriots: shaded; select new-york-city")
                  .leaves("new-york-city: 1 patriot-fort, 3 militia"));
  EXPECT_TRUE(board.event(35, "patriots: shaded; select boston").breaks("5.1"));
}

TEST(Card36, NavalBattleInWestIndies) {
  const Board board(
      "treaty; boston: 2 french-regulars, 1 regular, 1 blockade; west-indies: 2 french-regulars, 5 "
      "regulars");
  EXPECT_TRUE(
      board.event(36, "british: unshaded; french: select west-indies west-indies")
          .leaves("boston: 1 french-regular, 1 regular; west-indies: 5 regulars, 1 squadron"));
  EXPECT_TRUE(
      board.event(36, "french: shaded").leaves("west-indies: 2 french-regulars, 1 regular"));
}

TEST(Card37, ArmadaOf1779) {
  const Board board(
      "treaty; boston: 1 blockade; georgia: 5 regulars; west-indies: 1 regular, 1 squadron");
  EXPECT_TRUE(
      board.event(37, "british: unshaded")
          .leaves("boston: empty; west-indies: 1 regular, 2 squadrons; patriots: 8; french: 7"));
  EXPECT_TRUE(board.event(37, "french: shaded; blockade boston")
                  .leaves("georgia: 1 regular; boston: 2 blockades; west-indies: 1 regular"));
}

TEST(Card38, RoyalGreens) {
  const Board board("unavailable: 1 regular, 1 tory");
  EXPECT_TRUE(
      board.event(38, "british: unshaded; select quebec; place regular regular tory tory")
          .leaves("quebec: 2 regulars, 2 tories; unavailable: empty; stay_eligible: british"));
  EXPECT_TRUE(board.event(38, "patriots: shaded; place militia").leaves("new-york: 3 militia"));
  EXPECT_TRUE(
      board.event(38, "indians: shaded; place war-party").leaves("new-york: 3 war-parties"));
}

TEST(Card39, KingMob) {
  const Board board(
      "boston: active-support; norfolk: passive-opposition; savannah: active-opposition; georgia: "
      "active-support");
  EXPECT_TRUE(board.event(39, "british: unshaded; select boston norfolk")
                  .leaves("boston: passive-support; norfolk: empty; savannah: passive-opposition"));
  EXPECT_TRUE(board.event(39, "patriots: shaded").breaks("2.3.4"));
}

TEST(Card40, BattleOfTheChesapeake) {
  const Board board("treaty; boston: 1 blockade; west-indies: 2 squadrons");
  EXPECT_TRUE(board.with("boston: 3 blockades; west-indies: empty")
                  .event(40, "british: unshaded")
                  .leaves("boston: empty; west-indies: 3 squadrons; british: 12"));
  EXPECT_TRUE(board.event(40, "french: shaded; blockade norfolk savannah")
                  .leaves("norfolk: 1 blockade; savannah: 1 blockade; west-indies: empty"));
  // 1.9: no higher than the Squadrons in play.
  EXPECT_TRUE(board.with("west-indies: 1 squadron")
                  .event(40, "french: shaded; blockade norfolk")
                  .leaves("norfolk: 1 blockade; west-indies: empty"));
}

TEST(Card41, WilliamPitt) {
  const Board board("virginia: active-opposition; georgia: active-support");
  EXPECT_TRUE(board.event(41, "british: unshaded; select virginia maryland")
                  .leaves("virginia: empty; maryland: passive-support"));
  EXPECT_TRUE(board.event(41, "patriots: shaded; select georgia maryland")
                  .leaves("georgia: empty; maryland: passive-opposition"));
}

TEST(Card42, AttackOnDanbury) {
  const Board board;
  EXPECT_TRUE(board.event(42, "british: unshaded").leaves("connecticut: 1 tory; patriots: 7"));
  EXPECT_TRUE(board.event(42, "patriots: shaded").leaves("connecticut: 3 militia, 1 continental"));
}

TEST(Card43, RussianMerchant) {
  const Board board(
      "boston: 1 regular; norfolk: 1 regular; quebec: 1 regular; georgia: 8 tories; unavailable: 1 "
      "tory");
  EXPECT_TRUE(board.event(43, "british: unshaded; select boston norfolk quebec")
                  .leaves("boston: 1 regular, 2 tories; norfolk: 1 regular, 2 tories; quebec: 1 "
                          "regular, 2 tories; unavailable: empty"));
  EXPECT_TRUE(board.event(43, "patriots: shaded").leaves("georgia: 6 tories"));
}

TEST(Card44, EarlOfMansfield) {
  const Board board;
  EXPECT_TRUE(board.event(44, "british: unshaded; faction french")
                  .leaves("eligible: british, patriots, indians; made_ineligible: french"));
  EXPECT_TRUE(board.event(44, "patriots: shaded").breaks("2.3.4"));
}

TEST(Card45, WealthOfNations) {
  const Board board;
  EXPECT_TRUE(board.event(45, "british: unshaded").leaves("british: 16"));
  EXPECT_TRUE(board.event(45, "patriots: shaded").leaves("british: 6"));
}

TEST(Card46, EdmundBurke) {
  const Board board("unavailable: 2 tories; boston: passive-support");
  EXPECT_TRUE(board.event(46, "british: unshaded; select norfolk georgia florida")
                  .leaves("norfolk: 1 tory; georgia: 1 tory; florida: 1 tory; unavailable: empty"));
  EXPECT_TRUE(board.event(46, "patriots: shaded; select boston norfolk")
                  .leaves("boston: empty; norfolk: passive-opposition"));
}

TEST(Card47, ToriesTested) {
  const Board board("virginia: 2 tories, 1 regular; boston: 1 tory");
  EXPECT_TRUE(board.event(47, "british: unshaded").leaves("virginia: 5 tories, 1 regular"));
  EXPECT_TRUE(board.event(47, "patriots: shaded; select virginia")
                  .leaves("virginia: 2 militia, 1 regular, 2 propaganda"));
}

TEST(Card48, GodSaveTheKing) {
  const Board board(
      "boston: 3 regulars, 1 militia; norfolk: 1 regular, 1 continental; savannah: 1 regular, 1 "
      "militia; quebec: 1 regular, 1 militia; georgia: 1 continental");
  EXPECT_TRUE(
      board
          .event(48,
                 "british: unshaded; march georgia from boston 3 regulars; select georgia; dice 1")
          .leaves("boston: 1 militia; georgia: 3 regulars; casualties: 1 continental; crc: 1"));
  EXPECT_TRUE(
      board
          .event(48,
                 "patriots: shaded; faction patriots; move connecticut from boston 1 militia; move "
                 "virginia from norfolk 1 continental; move georgia from savannah 1 militia")
          .leaves("boston: 3 regulars; connecticut: 1 militia; norfolk: 1 regular; virginia: 1 "
                  "continental; savannah: 1 regular; georgia: 1 continental, 1 militia"));
  EXPECT_TRUE(
      board.event(48, "patriots: shaded; faction patriots; move florida from georgia 1 continental")
          .breaks("5.1"));
  EXPECT_TRUE(board
                  .event(48,
                         "patriots: shaded; faction patriots; move connecticut from boston 1 "
                         "militia; move virginia from norfolk 1 continental; move georgia from "
                         "savannah 1 militia; move northwest from quebec 1 militia")
                  .breaks("5.1"));
}

}  // namespace
}  // namespace coinsim::test

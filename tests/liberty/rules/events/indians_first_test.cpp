// Cards 73 to 96.
#include "liberty/board.h"

namespace coinsim::test {
namespace {

TEST(Card73, SullivanExpedition) {
  const Board board(
      "new-york: 1 village, 1 british-fort; quebec: 1 patriot-fort; florida: 1 village");
  EXPECT_TRUE(board.event(73, "patriots: unshaded; select new-york; remove british-fort")
                  .leaves("new-york: 1 village"));
  EXPECT_TRUE(board.event(73, "patriots: unshaded; select florida").breaks("5.1"));
  EXPECT_TRUE(board.event(73, "patriots: shaded").breaks("2.3.4"));
}

TEST(Card74, Chickasaw) {
  const Board board(
      "quebec: 2 villages, 2 war-parties, 2 militia; florida: 2 villages, 2 war-parties, 2 "
      "militia; georgia: 1 village");
  EXPECT_TRUE(board.event(74, "indians: unshaded; faction british").leaves("british: 12"));
  EXPECT_TRUE(board
                  .event(74,
                         "patriots: shaded; select quebec; remove war-party militia war-party; "
                         "select florida; remove war-party militia militia")
                  .leaves("quebec: 2 villages, 1 militia; florida: 2 villages, 1 war-party"));
}

TEST(Card75, SpeechToTheSixNations) {
  const Board board("northwest: 2 war-parties, 2 villages, 1 militia; quebec: 1 militia");
  EXPECT_TRUE(
      board
          .event(75,
                 "indians: unshaded; gather quebec 1 war-party; gather florida 1 war-party; gather "
                 "southwest 1 war-party; war-path quebec 1 militia")
          .leaves("quebec: 1 active-war-party; florida: 1 war-party; southwest: 1 war-party"));
  EXPECT_TRUE(board
                  .event(75,
                         "indians: unshaded; gather quebec; gather florida; gather southwest; "
                         "war-path northwest 1 militia")
                  .breaks("5.1"));
  EXPECT_TRUE(board.event(75, "patriots: shaded").leaves("northwest: 1 village, 1 militia"));
}

TEST(Card76, EdwardHand) {
  const Board board(
      "virginia: 4 militia; boston: 3 militia; quebec: 2 villages; florida: 1 village");
  EXPECT_TRUE(board.event(76, "british: unshaded").leaves("virginia: 1 militia, 3 tories"));
  EXPECT_TRUE(board.event(76, "patriots: shaded; british: select florida")
                  .leaves("florida: empty; quebec: 1 village"));
}

TEST(Card77, BurgoyneCracksDown) {
  const Board board(
      "quebec: 1 british-fort, 1 tory, 1 active-war-party; florida: 1 british-fort, 1 village; "
      "georgia: 2 regulars, 1 war-party; virginia: 1 tory; northwest: 2 active-war-parties");
  EXPECT_TRUE(board.event(77, "indians: unshaded; select georgia")
                  .leaves("georgia: 2 regulars, 1 war-party, 1 village; quebec: 1 british-fort, 1 "
                          "tory, 1 war-party; northwest: 2 war-parties"));
  EXPECT_TRUE(board.event(77, "patriots: shaded; select quebec florida")
                  .leaves("quebec: 1 british-fort, 1 active-war-party, 1 raid; florida: 1 village, "
                          "1 raid; georgia: 1 regular, 1 war-party, 1 raid"));
}

TEST(Card78, CherryValley) {
  const Board board(
      "norfolk: 6 continentals, 5 militia, 1 patriot-fort; boston: 1 tory; georgia: 1 tory; "
      "quebec: 1 village; florida: 1 war-party; virginia: 1 regular");
  EXPECT_TRUE(board.event(78, "british: unshaded; patriots: remove militia continental")
                  .leaves("norfolk: 5 continentals, 4 militia, 1 patriot-fort"));
  EXPECT_TRUE(board.event(78, "patriots: shaded; select boston georgia quebec")
                  .leaves("boston: 1 tory, 1 militia; georgia: 1 tory, 1 militia; quebec: 1 "
                          "village, 1 militia; florida: 1 war-party, 1 militia"));
}

TEST(Card79, TuscaroraAndOneida) {
  const Board board("virginia: 2 villages, 3 war-parties; quebec: 1 village");
  EXPECT_TRUE(board.event(79, "indians: unshaded; select georgia")
                  .leaves("georgia: 1 village, 2 war-parties"));
  EXPECT_TRUE(board.event(79, "patriots: shaded").leaves("virginia: 1 village, 1 war-party"));
}

TEST(Card80, SlavesEscape) {
  const Board board(
      "boston: 3 continentals; norfolk: 1 patriot-fort, 2 militia; georgia: 1 militia");
  EXPECT_TRUE(board
                  .event(80,
                         "british: unshaded; faction patriots; british: select boston norfolk; "
                         "patriots: remove militia militia")
                  .leaves("boston: 1 continental; norfolk: 1 patriot-fort"));
  EXPECT_TRUE(board.event(80, "patriots: shaded").breaks("2.3.4"));
}

TEST(Card81, CreekAndSeminole) {
  const Board board("south-carolina: 2 war-parties; georgia: 1 war-party; florida: 1 war-party");
  EXPECT_TRUE(board.event(81, "indians: unshaded; select georgia")
                  .leaves("georgia: 3 war-parties, 1 village, 1 raid"));
  EXPECT_TRUE(board.event(81, "patriots: shaded; select georgia")
                  .leaves("georgia: empty; south-carolina: 1 war-party"));
}

TEST(Card82, ShawneeWarriors) {
  const Board board(
      "virginia: 1 war-party, 2 villages; georgia: 1 war-party; florida: 1 war-party");
  EXPECT_TRUE(
      board.event(82, "indians: unshaded")
          .leaves("virginia: 2 war-parties, 2 villages, 1 raid; georgia: 2 war-parties, 1 raid; "
                  "north-carolina: 1 war-party, 1 raid; south-carolina: 1 war-party, 1 raid"));
  EXPECT_TRUE(board.event(82, "patriots: shaded; select virginia")
                  .leaves("virginia: 1 village; georgia: empty"));
}

TEST(Card83, GuyCarleton) {
  const Board board("quebec-city: active-opposition");
  EXPECT_TRUE(board.event(83, "indians: unshaded")
                  .leaves("quebec-city: active-support; quebec: 2 war-parties"));
  EXPECT_TRUE(
      board
          .event(83, "patriots: shaded; select quebec-city; place patriot-fort militia continental")
          .leaves("quebec-city: active-opposition, 1 patriot-fort, 1 militia, 1 continental"));
  EXPECT_TRUE(
      board.event(83, "indians: shaded; select quebec; count 0; place war-party war-party tory")
          .leaves("quebec: 2 war-parties, 1 tory"));
  EXPECT_TRUE(
      board.event(83, "indians: shaded; select quebec; place village village").breaks("5.1"));
  EXPECT_TRUE(board.event(83, "indians: shaded; select quebec-city; place village").breaks("5.1"));
}

TEST(Card84, MercilessIndianSavages) {
  const Board board("georgia: 2 war-parties; quebec: 2 villages");
  EXPECT_TRUE(
      board.event(84, "indians: unshaded; build georgia 2 war-parties; gather virginia 1 war-party")
          .leaves("georgia: 1 village; virginia: 1 war-party"));
  EXPECT_TRUE(board.event(84, "indians: unshaded; gather quebec 1 war-party").breaks("5.1"));
  EXPECT_TRUE(board.event(84, "patriots: shaded").leaves("quebec: 1 village"));
}

TEST(Card85, RaidsOnTheMississippi) {
  const Board board("treaty");
  EXPECT_TRUE(board.event(85, "indians: unshaded; british: place regular tory tory")
                  .leaves("southwest: 1 regular, 2 tories"));
  EXPECT_TRUE(board.event(85, "french: shaded; place continental continental")
                  .leaves("southwest: 2 continentals, 2 french-regulars"));
}

TEST(Card86, StockbridgeIndians) {
  const Board board("massachusetts: 2 militia; quebec: 1 village, 3 militia; georgia: 1 militia");
  EXPECT_TRUE(board.event(86, "british: unshaded; select quebec")
                  .leaves("quebec: 1 village, 3 active-militia"));
  EXPECT_TRUE(board.event(86, "british: unshaded; select georgia").breaks("5.1"));
  EXPECT_TRUE(
      board.event(86, "patriots: shaded; select massachusetts").leaves("massachusetts: 5 militia"));
}

TEST(Card87, LenapeMassacre) {
  const Board board("pennsylvania: 1 village, 1 tory");
  EXPECT_TRUE(board.event(87, "patriots: unshaded; remove village")
                  .leaves("pennsylvania: 1 tory; stay_eligible: patriots"));
  EXPECT_TRUE(board.event(87, "patriots: shaded").breaks("2.3.4"));
}

TEST(Card88, SoFoggy) {
  const Board board("virginia: 2 militia, 1 tory, 1 war-party; georgia: 1 militia");
  EXPECT_TRUE(
      board
          .event(88,
                 "patriots: unshaded; faction british; move norfolk from virginia 1 militia; move "
                 "maryland from virginia 1 militia")
          .leaves("virginia: 1 tory, 1 war-party; norfolk: 1 militia; maryland: 1 militia"));
  EXPECT_TRUE(
      board.event(88, "patriots: unshaded; faction british; move florida from georgia 1 militia")
          .breaks("5.1"));
  EXPECT_TRUE(
      board.event(88, "indians: unshaded; faction patriots; move norfolk from virginia 1 war-party")
          .breaks("1.4.2"));
  EXPECT_TRUE(board.event(88, "patriots: shaded").breaks("2.3.4"));
}

TEST(Card89, WarDamagesEconomy) {
  const Board board("boston: 3 continentals; georgia: 2 militia; norfolk: 4 tories");
  EXPECT_TRUE(board.event(89, "british: unshaded; select georgia georgia")
                  .leaves("georgia: 2 tories; boston: 1 continental, 2 tories"));
  EXPECT_TRUE(board.event(89, "patriots: shaded").leaves("norfolk: 1 tory, 3 militia"));
}

TEST(Card90, WorldTurnedUpsideDown) {
  const Board board("boston: 3 regulars");
  EXPECT_TRUE(board.event(90, "british: unshaded; select georgia; place village")
                  .leaves("georgia: 1 village"));
  EXPECT_TRUE(
      board.event(90, "french: unshaded; select norfolk").leaves("norfolk: 1 patriot-fort"));
  EXPECT_TRUE(board.event(90, "patriots: shaded")
                  .leaves("boston: 1 regular; casualties: 2 regulars; cbc: 2"));
}

TEST(Card91, HelpOutsideTheColonies) {
  const Board board("quebec: 2 villages; georgia: 1 village");
  EXPECT_TRUE(board.event(91, "indians: unshaded; select florida")
                  .leaves("florida: 1 village, 2 war-parties"));
  EXPECT_TRUE(board.event(91, "patriots: shaded").leaves("quebec: 1 village"));
}

TEST(Card92, CherokeesSupplied) {
  const Board board(
      "quebec: 1 village; florida: 1 village, 1 british-fort; boston: 1 patriot-fort");
  EXPECT_TRUE(board.event(92, "indians: unshaded").leaves("quebec: 2 villages"));
  EXPECT_TRUE(board.event(92, "patriots: unshaded").leaves("boston: 2 patriot-forts"));
  EXPECT_TRUE(board.event(92, "british: unshaded").leaves(""));
  EXPECT_TRUE(board.event(92, "patriots: shaded").breaks("2.3.4"));
}

TEST(Card93, WyomingMassacre) {
  const Board board(
      "virginia: active-opposition; georgia: passive-support; new-jersey: active-opposition");
  EXPECT_TRUE(
      board.event(93, "indians: unshaded; select virginia georgia maryland")
          .leaves("virginia: passive-opposition, 1 raid; georgia: 1 raid; maryland: 1 raid"));
  EXPECT_TRUE(board.event(93, "indians: unshaded; select new-jersey").breaks("5.1"));
  EXPECT_TRUE(board.event(93, "patriots: shaded").breaks("2.3.4"));
}

TEST(Card94, HerkimersReliefColumn) {
  const Board board(
      "new-york: 2 militia, 1 active-militia, 1 continental, 1 regular; pennsylvania: 2 "
      "war-parties; northwest: 3 war-parties; quebec: 1 war-party");
  EXPECT_TRUE(
      board
          .event(
              94,
              "indians: unshaded; gather new-york 1 war-party; british: muster new-york 2 tories")
          .leaves("new-york: 1 continental, 1 regular, 2 tories, 1 war-party"));
  EXPECT_TRUE(board.event(94, "british: unshaded; muster new-york 1 regular").breaks("3.2.1"));
  EXPECT_TRUE(board.event(94, "patriots: shaded; select pennsylvania pennsylvania")
                  .leaves("pennsylvania: empty; northwest: 1 war-party"));
}

TEST(Card95, OhioCountry) {
  const Board board("northwest: 1 village, 1 patriot-fort");
  EXPECT_TRUE(board.event(95, "patriots: unshaded; place militia militia continental")
                  .leaves("northwest: 1 patriot-fort, 2 militia, 1 continental"));
  EXPECT_TRUE(board.event(95, "british: unshaded; place tory regular war-party")
                  .leaves("northwest: 1 village, 1 tory, 1 regular, 1 war-party"));
  EXPECT_TRUE(board.event(95, "patriots: shaded").breaks("2.3.4"));
}

TEST(Card96, IroquoisConfederacy) {
  const Board board(
      "quebec: 2 villages, 1 militia; florida: 1 war-party, 1 militia; northwest: 1 war-party, 1 "
      "militia");
  EXPECT_TRUE(board
                  .event(96,
                         "indians: unshaded; gather quebec 3 war-parties; gather florida 1 "
                         "war-party; war-path quebec 1 militia; war-path florida 1 militia")
                  .leaves("quebec: 2 villages, 2 war-parties, 1 active-war-party; florida: 1 "
                          "war-party, 1 active-war-party"));
  // Three Reserves would take part.
  EXPECT_TRUE(board
                  .event(96,
                         "indians: unshaded; gather quebec 1 war-party; done; done; war-path "
                         "florida 1 militia; war-path northwest 1 militia")
                  .breaks("4.1"));
  EXPECT_TRUE(board.event(96, "patriots: shaded").leaves("quebec: 1 village, 1 militia"));
}

}  // namespace
}  // namespace coinsim::test

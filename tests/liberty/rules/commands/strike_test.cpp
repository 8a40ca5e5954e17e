// Skirmish, Partisans and War Path, with Clinton and Brant. An idle March carries each.
#include "liberty/board.h"

namespace coinsim::test {
namespace {

TEST(BritishSkirmish, RemovesOneExposedUnitOrTwoForARegular) {
  const Board board(
      "treaty; virginia: 2 regulars, 1 continental, 1 french-regular, 1 active-militia, 1 militia");
  EXPECT_TRUE(board.turn("british: march boston; skirmish virginia 1 french-regular")
                  .leaves("virginia: 2 regulars, 1 continental, 1 active-militia, 1 militia; "
                          "casualties: 1 french-regular; crc: 1; british: 9"));
  EXPECT_TRUE(board.turn("british: march boston; skirmish virginia 1 continental, 1 active-militia")
                  .leaves("virginia: 1 regular, 1 french-regular, 1 militia; casualties: 1 "
                          "continental, 1 regular; crc: 1; cbc: 1; british: 9"));
  EXPECT_TRUE(
      board.turn("british: skirmish virginia 1 militia").breaks("this strike cannot remove"));
  EXPECT_TRUE(
      board.turn("british: skirmish virginia 1 continental, 1 french-regular, 1 active-militia")
          .breaks("a strike removes one or two"));
  EXPECT_TRUE(board.with("virginia: 2 tories, 1 continental")
                  .turn("british: skirmish virginia 1 continental")
                  .breaks("too few of the striking units"));
}

TEST(BritishSkirmish, RazesAnUnguardedFortForARegular) {
  const Board board("virginia: 1 regular, 1 patriot-fort, 1 militia");
  EXPECT_TRUE(
      board.turn("british: march boston; skirmish virginia 1 patriot-fort")
          .leaves("virginia: 1 militia; casualties: 1 regular; crc: 1; cbc: 1; british: 9"));
  EXPECT_TRUE(board.with("virginia: 1 regular, 1 patriot-fort, 1 active-militia")
                  .turn("british: skirmish virginia 1 patriot-fort")
                  .breaks("still guard"));
}

TEST(BritishSkirmish, SharesNoSpaceWithAMusterGarrisonOrBattle) {
  const Board board("boston: 1 regular, 2 continentals");
  EXPECT_TRUE(
      board.turn("british: muster boston 1 tory; skirmish boston 1 continental").breaks("4.1.1"));
  EXPECT_TRUE(
      board.turn("british: garrison boston; skirmish boston 1 continental").breaks("4.1.1"));
  EXPECT_TRUE(board.turn("british: skirmish boston 1 continental; battle boston").breaks("4.1.1"));
  EXPECT_TRUE(
      board.turn("british: march boston; skirmish boston 1 continental")
          .leaves(
              "boston: 1 regular, 1 continental; casualties: 1 continental; crc: 1; british: 9"));
}

TEST(Clinton, RemovesOneMoreMilitiaInHisSkirmish) {
  const Board board(
      "boston: 1 regular, 1 continental, 2 militia, Clinton; norfolk: 1 regular, 2 active-militia");
  EXPECT_TRUE(board.turn("british: march georgia; skirmish boston 1 continental")
                  .leaves("boston: 1 regular, 1 militia, Clinton; casualties: 1 continental; crc: "
                          "1; british: 9"));
  EXPECT_TRUE(board.turn("british: march georgia; skirmish norfolk 1 active-militia")
                  .leaves("norfolk: 1 regular, 1 active-militia; british: 9"));
}

TEST(PatriotSkirmish, UsesContinentalsAgainstTheBritishOnly) {
  const Board board(
      "virginia: 2 continentals, 1 regular, 1 tory, 1 british-fort, 1 active-war-party; georgia: 1 "
      "continental, 1 british-fort");
  EXPECT_TRUE(board.turn("patriots: march boston; skirmish virginia 1 regular")
                  .leaves("virginia: 2 continentals, 1 tory, 1 british-fort, 1 active-war-party; "
                          "casualties: 1 regular; cbc: 1; patriots: 9"));
  EXPECT_TRUE(
      board.turn("patriots: march boston; skirmish virginia 1 regular, 1 tory")
          .leaves("virginia: 1 continental, 1 british-fort, 1 active-war-party; casualties: 1 "
                  "regular, 1 tory, 1 continental; cbc: 2; crc: 1; patriots: 9"));
  EXPECT_TRUE(
      board.turn("patriots: march boston; skirmish georgia 1 british-fort")
          .leaves("georgia: empty; casualties: 1 continental; cbc: 1; crc: 1; patriots: 9"));
  EXPECT_TRUE(board.turn("patriots: skirmish virginia 1 british-fort").breaks("still guard"));
  EXPECT_TRUE(board.turn("patriots: skirmish virginia 1 active-war-party")
                  .breaks("this strike cannot remove"));
  EXPECT_TRUE(board.turn("patriots: skirmish virginia 1 tory; battle virginia").breaks("4.1.1"));
}

TEST(FrenchSkirmish, UsesRegularsInTheWestIndiesToo) {
  const Board board(
      "treaty; west-indies: 2 french-regulars, 2 regulars; boston: 1 french-regular, 1 "
      "british-fort");
  EXPECT_TRUE(board.turn("french: hortalez 1; skirmish west-indies 1 regular")
                  .leaves("west-indies: 2 french-regulars, 1 regular; casualties: 1 regular; cbc: "
                          "1; french: 9; patriots: 12"));
  EXPECT_TRUE(board.turn("french: hortalez 1; skirmish west-indies 2 regulars")
                  .leaves("west-indies: 1 french-regular; casualties: 2 regulars, 1 "
                          "french-regular; cbc: 2; crc: 1; french: 9; patriots: 12"));
  EXPECT_TRUE(board.turn("french: hortalez 1; skirmish boston 1 british-fort")
                  .leaves("boston: empty; casualties: 1 french-regular; cbc: 1; crc: 1; french: 9; "
                          "patriots: 12"));
  EXPECT_TRUE(
      board.turn("french: muster west-indies; skirmish west-indies 1 regular").breaks("4.1.1"));
  EXPECT_TRUE(
      board.turn("french: skirmish west-indies 1 regular; battle west-indies").breaks("4.1.1"));
}

TEST(Partisans, ActivateMilitiaToRemoveAnyRoyalistUnits) {
  const Board board("virginia: 2 militia, 1 regular, 1 war-party, 1 village");
  EXPECT_TRUE(board.turn("patriots: march boston; partisans virginia 1 regular")
                  .leaves("virginia: 1 militia, 1 active-militia, 1 war-party, 1 village; "
                          "casualties: 1 regular; cbc: 1; patriots: 9"));
  EXPECT_TRUE(
      board.turn("patriots: march boston; partisans virginia 1 regular, 1 war-party")
          .leaves(
              "virginia: 1 active-militia, 1 village; casualties: 1 regular; cbc: 1; patriots: 9"));
  EXPECT_TRUE(board.with("virginia: 1 militia, 1 active-militia, 2 tories")
                  .turn("patriots: partisans virginia 2 tories")
                  .breaks("too few of the striking units"));
  EXPECT_TRUE(
      board.turn("patriots: partisans virginia 1 regular; battle virginia").breaks("4.1.1"));
}

TEST(Partisans, RazeAVillageWithNoWarPartyButNeverAFort) {
  const Board board("virginia: 2 militia, 1 tory, 1 village, 1 british-fort");
  EXPECT_TRUE(board.turn("patriots: march boston; partisans virginia 1 village")
                  .leaves("virginia: 1 active-militia, 1 tory, 1 british-fort; patriots: 9"));
  EXPECT_TRUE(board.turn("patriots: partisans virginia 1 british-fort")
                  .breaks("this strike cannot remove"));
  EXPECT_TRUE(board.with("virginia: 2 militia, 1 war-party, 1 village")
                  .turn("patriots: partisans virginia 1 village")
                  .breaks("still guard"));
}

TEST(WarPath, ActivatesWarPartiesToRemoveAnyRebellionUnitsOrAnUnguardedFort) {
  const Board board(
      "virginia: 2 war-parties, 1 continental, 1 militia, 1 patriot-fort; georgia: 2 war-parties, "
      "1 patriot-fort");
  EXPECT_TRUE(
      board.turn("indians: gather quebec; war-path virginia 1 militia")
          .leaves("virginia: 1 war-party, 1 active-war-party, 1 continental, 1 patriot-fort"));
  EXPECT_TRUE(
      board.turn("indians: gather quebec; war-path virginia 1 militia, 1 continental")
          .leaves(
              "virginia: 1 active-war-party, 1 patriot-fort; casualties: 1 continental; crc: 1"));
  EXPECT_TRUE(board.turn("indians: gather quebec; war-path georgia 1 patriot-fort")
                  .leaves("georgia: 1 active-war-party; crc: 1"));
  EXPECT_TRUE(board.turn("indians: war-path virginia 1 patriot-fort").breaks("still guard"));
  EXPECT_TRUE(board.with("georgia: 1 war-party, 1 patriot-fort")
                  .turn("indians: war-path georgia 1 patriot-fort")
                  .breaks("too few of the striking units"));
}

TEST(Brant, RemovesOneMoreMilitiaOnHisWarPath) {
  const Board board("virginia: 1 war-party, 3 militia, Brant; georgia: 1 war-party, 2 militia");
  EXPECT_TRUE(board.turn("indians: gather quebec; war-path virginia 1 militia")
                  .leaves("virginia: 1 active-war-party, 1 militia, Brant"));
  EXPECT_TRUE(board.turn("indians: gather quebec; war-path georgia 1 militia")
                  .leaves("georgia: 1 active-war-party, 1 militia"));
}

}  // namespace
}  // namespace coinsim::test

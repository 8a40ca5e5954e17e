// Gather, Scout, Raid, Trade and Plunder, with Cornplanter and Dragging Canoe.
#include "liberty/board.h"

namespace coinsim::test {
namespace {

TEST(Gather, PlacesAWarPartyAndTheFirstReserveIsFree) {
  const Board board(
      "virginia: passive-opposition; georgia: active-support; maryland: active-opposition");
  EXPECT_TRUE(board
                  .turn("indians: gather virginia 1 war-party; gather quebec 1 war-party; gather "
                        "florida 1 war-party")
                  .leaves("virginia: passive-opposition, 1 war-party; quebec: 1 war-party; "
                          "florida: 1 war-party; indians: 8"));
  EXPECT_TRUE(board.with("indians: 0")
                  .turn("indians: gather quebec 1 war-party")
                  .leaves("quebec: 1 war-party"));
  EXPECT_TRUE(
      board.turn("indians: gather quebec 2 war-parties").breaks("3.4.1: Gather places one"));
  EXPECT_TRUE(board.turn("indians: gather georgia 1 war-party").breaks("3.4.1: Gather needs"));
  EXPECT_TRUE(board.turn("indians: gather maryland 1 war-party").breaks("3.4.1: Gather needs"));
  EXPECT_TRUE(board.turn("indians: gather boston 1 war-party").breaks("3.4.1: Gather needs"));
  EXPECT_TRUE(board.limited("indians: gather quebec 1 war-party; gather florida 1 war-party")
                  .breaks("2.3.5"));
}

TEST(Gather, PlacesOneMoreForEachVillage) {
  const Board board("quebec: 2 villages");
  EXPECT_TRUE(board.turn("indians: gather quebec 3 war-parties")
                  .leaves("quebec: 2 villages, 3 war-parties"));
  EXPECT_TRUE(
      board.turn("indians: gather quebec 4 war-parties").breaks("3.4.1: Gather places one"));
}

TEST(Gather, BuildsAVillageFromTwoWarParties) {
  const Board board("virginia: 1 war-party, 1 active-war-party");
  EXPECT_TRUE(board.turn("indians: build virginia 1 war-party, 1 active-war-party")
                  .leaves("virginia: 1 village; indians: 9"));
  EXPECT_TRUE(
      board.turn("indians: build virginia 1 war-party").breaks("3.4.1: a Village replaces two"));
  EXPECT_TRUE(board.turn("indians: gather virginia 1 war-party; build virginia 2 war-parties")
                  .breaks("3.4.1: each Gather space"));
  EXPECT_TRUE(board.with("quebec: 2 war-parties, 2 british-forts")
                  .turn("indians: build quebec 2 war-parties")
                  .breaks("1.4.2"));
}

TEST(Gather, RegroupsAdjacentWarPartiesUndergroundAtAVillage) {
  const Board board("northwest: 1 village, 1 active-war-party; virginia: 2 active-war-parties");
  EXPECT_TRUE(board.turn("indians: regroup northwest from virginia 2 active-war-parties")
                  .leaves("northwest: 1 village, 3 war-parties; virginia: empty"));
  EXPECT_TRUE(
      board.turn("indians: regroup virginia").breaks("3.3.1, 3.4.1: units regroup only at"));
}

TEST(Cornplanter, BuildsAVillageFromOneWarPartyInHisSpace) {
  const Board board("quebec: 1 war-party, Cornplanter; florida: 1 war-party");
  EXPECT_TRUE(
      board.turn("indians: build quebec 1 war-party").leaves("quebec: 1 village, Cornplanter"));
  EXPECT_TRUE(
      board.turn("indians: build florida 1 war-party").breaks("3.4.1: a Village replaces two"));
}

TEST(Scout, TakesBritishCubesAlongAndExposesEveryMilitia) {
  const Board board("quebec: 2 war-parties, 2 regulars, 3 tories; new-york: 2 militia");
  EXPECT_TRUE(board.turn("indians: scout new-york from quebec 1 war-party, 2 regulars, 2 tories")
                  .leaves("quebec: 1 war-party, 1 tory; new-york: 1 active-war-party, 2 regulars, "
                          "2 tories, 2 active-militia; indians: 9; british: 9"));
  EXPECT_TRUE(
      board.turn("indians: scout new-york from quebec 1 war-party").breaks("3.4.3: a Scout takes"));
  EXPECT_TRUE(
      board.turn("indians: scout new-york from quebec 1 regular").breaks("3.4.3: a Scout takes"));
  EXPECT_TRUE(board.turn("indians: scout new-york from quebec 1 war-party, 1 regular, 2 tories")
                  .breaks("3.4.3: a Scout takes"));
  EXPECT_TRUE(board.turn("indians: scout quebec-city from quebec 1 war-party, 1 regular")
                  .breaks("3.4.3: a Scout goes"));
  EXPECT_TRUE(board
                  .turn("indians: scout new-york from quebec 1 war-party, 1 regular; scout "
                        "northwest from quebec 1 war-party, 1 regular")
                  .breaks("3.4.3: a Scout moves one"));
  EXPECT_TRUE(board.with("british: 0")
                  .turn("indians: scout new-york from quebec 1 war-party, 1 regular")
                  .breaks("3.1: there are too few"));
}

TEST(Scout, MayEndWithOneSkirmishEvenWhenLimited) {
  const Board board(
      "quebec: 1 war-party, 1 regular; new-york: 3 militia; georgia: 1 regular, 1 continental");
  EXPECT_TRUE(board
                  .limited("indians: scout new-york from quebec 1 war-party, 1 regular; skirmish "
                           "new-york 2 active-militia")
                  .leaves("quebec: empty; new-york: 1 active-war-party, 1 active-militia; "
                          "casualties: 1 regular; cbc: 1; indians: 9; british: 9"));
  EXPECT_TRUE(board
                  .turn("indians: scout new-york from quebec 1 war-party, 1 regular; skirmish "
                        "georgia 1 continental")
                  .breaks("3.4.3: one Skirmish"));
  EXPECT_TRUE(board
                  .turn("indians: scout new-york from quebec 1 war-party, 1 regular; skirmish "
                        "new-york 1 active-militia; skirmish new-york 1 active-militia")
                  .breaks("3.4.3: one Skirmish"));
  EXPECT_TRUE(board.turn("indians: skirmish georgia 1 continental").breaks("3.4.3: one Skirmish"));
}

TEST(Raid, ShiftsUpToThreeProvincesTowardNeutral) {
  const Board board(
      "southwest: 3 war-parties, 1 active-war-party; virginia: active-opposition, 1 war-party; "
      "georgia: passive-opposition; north-carolina: passive-opposition; south-carolina: "
      "passive-opposition; maryland: passive-opposition; norfolk: passive-opposition");
  EXPECT_TRUE(board.turn("indians: raid virginia; raid georgia from southwest 1 war-party")
                  .leaves("virginia: passive-opposition, 1 active-war-party, 1 raid; georgia: 1 "
                          "active-war-party, 1 raid; southwest: 2 war-parties, 1 active-war-party; "
                          "indians: 8"));
  EXPECT_TRUE(board
                  .turn("indians: raid virginia; raid georgia from southwest 1 war-party; raid "
                        "north-carolina from southwest 1 war-party; raid south-carolina from "
                        "southwest 1 war-party")
                  .breaks("3.4.4: a Raid takes at most three"));
  EXPECT_TRUE(board.turn("indians: raid southwest").breaks("3.4.4: a Raid needs a Province"));
  EXPECT_TRUE(board.turn("indians: raid norfolk from virginia 1 war-party")
                  .breaks("3.4.4: a Raid needs a Province"));
  EXPECT_TRUE(board.turn("indians: raid georgia from southwest 2 war-parties")
                  .breaks("3.4.4: one War Party"));
  EXPECT_TRUE(board.turn("indians: raid maryland from southwest 1 war-party")
                  .breaks("3.4.4: one War Party"));
  EXPECT_TRUE(board.turn("indians: raid georgia from southwest 1 active-war-party")
                  .breaks("3.4.4: a Raid needs an Underground"));
  EXPECT_TRUE(board.limited("indians: raid virginia; raid georgia from southwest 1 war-party")
                  .breaks("2.3.5"));
}

TEST(DraggingCanoe, RaidsTwoSpacesFromHisOwn) {
  const Board board(
      "southwest: 2 war-parties, Dragging Canoe; florida: 1 war-party; maryland: "
      "passive-opposition; south-carolina: passive-opposition; new-jersey: passive-opposition");
  EXPECT_TRUE(board.turn("indians: raid maryland from southwest 1 war-party")
                  .leaves("southwest: 1 war-party, Dragging Canoe; maryland: 1 active-war-party, 1 "
                          "raid; indians: 9"));
  EXPECT_TRUE(board.turn("indians: raid new-jersey from southwest 1 war-party")
                  .breaks("3.4.4: one War Party"));
  EXPECT_TRUE(board.turn("indians: raid south-carolina from florida 1 war-party")
                  .breaks("3.4.4: one War Party"));
}

TEST(Trade, BringsWhatTheBritishOfferOrOneResource) {
  const Board board(
      "quebec: 1 village, 2 war-parties; florida: 1 village, 1 active-war-party; northwest: 1 "
      "war-party");
  EXPECT_TRUE(board.turn("indians: gather southwest; trade quebec")
                  .leaves("quebec: 1 village, 1 war-party, 1 active-war-party; indians: 11"));
  EXPECT_TRUE(
      board.turn("indians: gather southwest; trade quebec; british: offer 4")
          .leaves("quebec: 1 village, 1 war-party, 1 active-war-party; indians: 14; british: 6"));
  EXPECT_TRUE(
      board.turn("indians: gather southwest; trade quebec; british: offer 11").breaks("4.4.1"));
  EXPECT_TRUE(board.turn("indians: trade florida").breaks("4.4.1"));
  EXPECT_TRUE(board.turn("indians: trade northwest").breaks("4.4.1"));
}

TEST(Plunder, TakesThePopulationFromThePatriotsInARaidSpace) {
  const Board board("virginia: 2 war-parties, 1 militia, passive-opposition");
  EXPECT_TRUE(board.turn("indians: raid virginia; plunder virginia; remove active-war-party")
                  .leaves("virginia: 1 war-party, 1 militia, 1 raid; indians: 11; patriots: 8"));
  EXPECT_TRUE(board.with("patriots: 1")
                  .turn("indians: raid virginia; plunder virginia; remove war-party")
                  .leaves("virginia: 1 active-war-party, 1 militia, 1 raid; patriots: 0"));
  EXPECT_TRUE(board.with("virginia: 1 war-party, 1 militia, passive-opposition")
                  .turn("indians: raid virginia; plunder virginia")
                  .breaks("4.4.3"));
  EXPECT_TRUE(board.turn("indians: gather virginia; plunder virginia").breaks("4.4.3"));
}

TEST(Plunder, MayComeFirstAndPayForItsRaid) {
  const Board board(
      "indians: 0; virginia: 2 war-parties, passive-opposition; georgia: 1 war-party, "
      "passive-opposition");
  EXPECT_TRUE(board.turn("indians: plunder virginia first; raid virginia")
                  .leaves("virginia: 1 active-war-party, 1 raid; indians: 1; patriots: 8"));
  EXPECT_TRUE(board.turn("indians: plunder virginia first; raid georgia")
                  .breaks("4.4.3: a Raid must follow"));
  EXPECT_TRUE(board.turn("indians: plunder virginia first; gather virginia")
                  .breaks("4.4.3: a Raid must follow"));
  EXPECT_TRUE(board.with("virginia: 2 war-parties")
                  .turn("indians: plunder virginia first")
                  .breaks("4.4.3: Plunder needs"));
}

}  // namespace
}  // namespace coinsim::test

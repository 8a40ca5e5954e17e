// The Battle Command and Win the Day, with Washington and Lauzun.
#include "liberty/board.h"

namespace coinsim::test {
namespace {

TEST(BattleCommand, PaysForEachSpaceWithOwnAndEnemyPieces) {
  const Board board(
      "boston: 3 regulars, 1 continental; norfolk: 3 regulars, 1 active-militia; quebec: 1 "
      "war-party, 1 militia; georgia: 1 tory");
  EXPECT_TRUE(board.turn("british: battle boston; dice 1; battle norfolk; dice 1")
                  .leaves("boston: 3 regulars; norfolk: 3 regulars; casualties: 1 continental; "
                          "crc: 1; british: 8"));
  EXPECT_TRUE(board.limited("british: battle boston; dice 1; battle norfolk").breaks("2.3.5"));
  EXPECT_TRUE(board.turn("british: battle georgia").breaks("3.2.4, 3.3.3, 3.5.5"));
  EXPECT_TRUE(board.turn("british: battle quebec").breaks("3.2.4, 3.3.3, 3.5.5"));
  EXPECT_TRUE(board.turn("indians: battle quebec").breaks("3.1: this faction has no such"));
  EXPECT_TRUE(board.with("georgia: 1 tory, 1 continental")
                  .turn("british: battle georgia; battle georgia")
                  .breaks("3.1: a space is selected only once"));
  EXPECT_TRUE(board.turn("british: battle boston").breaks("3.6.4"));
}

TEST(BattleCommand, LetsEachSideActivateBeforeTheDice) {
  const Board board("virginia: 2 continentals, 2 militia, 2 tories, 2 war-parties");
  // Force 3 against 3, with nobody left Underground.
  EXPECT_TRUE(
      board.turn("patriots: battle virginia; activate 2; british: activate 2; dice 1 1")
          .leaves("virginia: 1 continental, 2 active-militia, 1 tory, 2 active-war-parties; "
                  "casualties: 1 continental, 1 tory; cbc: 1; crc: 1; patriots: 9"));
  EXPECT_TRUE(board.turn("patriots: battle virginia; patriots: activate 3").breaks("3.6.3"));
}

TEST(BattleCommand, LetsTheIndiansDecideOnlyWhenTheyDefendAlone) {
  const Board board("virginia: 1 continental, 1 war-party");
  EXPECT_TRUE(board.turn("patriots: battle virginia; indians: activate 1")
                  .leaves("virginia: 1 continental, 1 active-war-party; patriots: 9"));
  EXPECT_TRUE(board.with("virginia: 1 continental, 1 war-party, 1 tory")
                  .turn("patriots: battle virginia; indians: activate 1")
                  .breaks("no rule asks"));
}

TEST(BattleCommand, BringsInTheAllyOnlyIfItPays) {
  const Board board(
      "treaty; available: Lauzun; virginia: 2 continentals, 2 french-regulars, 1 tory");
  EXPECT_TRUE(board.turn("patriots: battle virginia; dice 1")
                  .leaves("virginia: 2 continentals, 2 french-regulars; casualties: 1 tory; cbc: "
                          "1; patriots: 9; french: 9"));
  EXPECT_TRUE(board.turn("french: battle virginia; dice 1")
                  .leaves("virginia: 2 continentals, 2 french-regulars; casualties: 1 tory; cbc: "
                          "1; patriots: 9; french: 9"));
  // Force 2 rolls no die.
  EXPECT_TRUE(board.turn("patriots: battle virginia alone").leaves("patriots: 9"));
  EXPECT_TRUE(board.with("french: 0").turn("patriots: battle virginia").leaves("patriots: 9"));
}

TEST(CommonCause, CountsWarPartiesAsToriesInBattle) {
  const Board board("virginia: 2 regulars, 2 war-parties, 2 continentals");
  // Force 3; the roll of 1 gains 1 for Regulars and 1 for the War Party still Underground.
  EXPECT_TRUE(board.turn("british: battle virginia 1 war-party; dice 1")
                  .leaves("virginia: 2 regulars, 1 war-party, 1 active-war-party, passive-support; "
                          "casualties: 2 continentals; crc: 2; british: 9"));
  EXPECT_TRUE(board.turn("british: battle virginia 3 war-parties").breaks("4.2.1"));
  EXPECT_TRUE(board.limited("british: battle virginia 1 war-party").breaks("4.2.1"));
  EXPECT_TRUE(board.turn("patriots: battle virginia 1 war-party").breaks("4.2.1"));
}

TEST(Lauzun, AddsOneToTheDefendersLossBeyondAnyLeader) {
  const Board board("treaty; virginia: 2 french-regulars, 2 regulars, Lauzun");
  // With no dice, Regulars and a Leader make 2, which takes one Regular; Lauzun's 3 takes both.
  EXPECT_TRUE(board.turn("french: battle virginia")
                  .leaves("virginia: 1 french-regular, Lauzun, passive-opposition; casualties: 2 "
                          "regulars, 1 french-regular; cbc: 2; crc: 1; french: 9"));
  EXPECT_TRUE(board.with("virginia: 2 french-regulars, 2 regulars, Rochambeau")
                  .turn("french: battle virginia")
                  .leaves("virginia: 1 french-regular, 1 regular, Rochambeau; casualties: 1 "
                          "regular, 1 french-regular; cbc: 1; crc: 1; french: 9"));
}

TEST(Washington, TakesOneOffTheDefendersLoss) {
  const Board board("virginia: 2 regulars, 1 continental, Washington");
  EXPECT_TRUE(board.turn("british: battle virginia")
                  .leaves("virginia: 1 regular, 1 continental, Washington; casualties: 1 regular; "
                          "cbc: 1; british: 9"));
}

TEST(Washington, DoublesTheShiftOfWinningTheDay) {
  const Board board("virginia: 3 continentals, 2 tories, Washington");
  EXPECT_TRUE(board.turn("patriots: battle virginia; dice 1")
                  .leaves("virginia: 3 continentals, Washington, active-opposition; casualties: 2 "
                          "tories; cbc: 2; patriots: 9"));
}

TEST(WinTheDay, SpillsShiftsThatTheSpaceCannotTake) {
  const Board board(
      "virginia: 9 regulars, 1 continental, 5 active-militia, passive-support; maryland: "
      "active-opposition");
  EXPECT_TRUE(
      board.turn("british: battle virginia; dice 2 2 2 1; british: spill maryland norfolk")
          .leaves(
              "virginia: 8 regulars, active-support; maryland: passive-opposition; norfolk: "
              "passive-support; casualties: 1 regular, 1 continental; cbc: 1; crc: 1; british: 9"));
  EXPECT_TRUE(
      board.turn("british: battle virginia; dice 2 2 2 1; british: spill georgia").breaks("3.6.8"));
}

TEST(WinTheDay, InAReserveShiftsOnlyItsNeighbours) {
  const Board board("florida: 3 continentals, 2 tories");
  EXPECT_TRUE(board.turn("patriots: battle florida; dice 2; spill georgia")
                  .leaves("florida: 3 continentals; georgia: passive-opposition; casualties: 2 "
                          "tories; cbc: 2; patriots: 9"));
}

TEST(WinTheDay, GivesTheRebellionOneFreeRallyAndMovesTheBlockade) {
  const Board board("treaty; boston: 3 french-regulars, 2 tories, 1 blockade");
  EXPECT_TRUE(board
                  .turn("french: battle boston; dice 1; patriots: rally georgia 1 militia; french: "
                        "blockade norfolk")
                  .leaves("boston: 3 french-regulars, passive-opposition; norfolk: 1 blockade; "
                          "georgia: 1 militia; casualties: 2 tories; cbc: 2; french: 9"));
  EXPECT_TRUE(board
                  .turn("french: battle boston; dice 1; patriots: rally georgia 1 militia; rally "
                        "virginia 1 militia")
                  .breaks("2.3.5"));
}

TEST(WinTheDay, GoesToADefenderToo) {
  const Board board("virginia: 2 regulars, 3 continentals");
  EXPECT_TRUE(board.turn("british: battle virginia; dice 3; patriots: rally boston 1 militia")
                  .leaves("virginia: 2 continentals, passive-opposition; boston: 1 militia; "
                          "casualties: 2 regulars, 1 continental; cbc: 2; crc: 1; british: 9"));
}

TEST(WinTheDay, NeedsACubeOrFortLostAndASpaceOnTheMap) {
  const Board board(
      "treaty; virginia: 3 regulars, 2 active-militia; west-indies: 3 french-regulars, 2 regulars, "
      "1 squadron");
  EXPECT_TRUE(
      board.turn("british: battle virginia; dice 1").leaves("virginia: 3 regulars; british: 9"));
  EXPECT_TRUE(board.turn("french: battle west-indies; dice 2; patriots: rally boston 1 militia")
                  .breaks("2.3.4: the Patriots have no action"));
}

}  // namespace
}  // namespace coinsim::test

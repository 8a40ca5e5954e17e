// Muster, Garrison and Naval Pressure, with Gage and Howe.
#include "liberty/board.h"

namespace coinsim::test {
namespace {

TEST(BritishMuster, PlacesSixRegularsInOneCityOrTheColonyBesideIt) {
  const Board board;
  EXPECT_TRUE(
      board.turn("british: muster boston 6 regulars").leaves("boston: 6 regulars; british: 9"));
  EXPECT_TRUE(
      board.turn("british: muster virginia 1 regular").leaves("virginia: 1 regular; british: 9"));
  EXPECT_TRUE(board.turn("british: muster boston 7 regulars").breaks("3.2.1: at most six"));
  EXPECT_TRUE(board.turn("british: muster quebec 1 regular").breaks("3.2.1: Regulars need"));
  EXPECT_TRUE(board.turn("british: muster boston 1 regular; muster norfolk 1 regular")
                  .breaks("3.2.1: Regulars Muster in only one"));
  EXPECT_TRUE(board.turn("british: muster boston 1 militia").breaks("3.2.1: those pieces"));
  EXPECT_TRUE(board.with("british: 0")
                  .turn("british: muster boston 1 regular")
                  .breaks("3.1: there are too few"));
}

TEST(BritishMuster, NeedsAPortWithNoBlockade) {
  const Board board("treaty; norfolk: 1 blockade");
  EXPECT_TRUE(board.turn("british: muster norfolk 1 regular").breaks("3.2.1: Regulars need"));
  EXPECT_TRUE(board.turn("british: muster virginia 1 regular").breaks("3.2.1: Regulars need"));
  // Charles Town is still open.
  EXPECT_TRUE(board.turn("british: muster north-carolina 1 regular")
                  .leaves("north-carolina: 1 regular; british: 9"));
}

TEST(BritishMuster, ReachesTheWestIndiesAfterTheTreatyWithRegularsOnly) {
  const Board board;
  EXPECT_TRUE(board.turn("british: muster west-indies 1 regular").breaks("1.3.7"));
  EXPECT_TRUE(board.with("treaty")
                  .turn("british: muster west-indies 4 regulars; build west-indies 3 regulars")
                  .leaves("west-indies: 1 regular, 1 british-fort; british: 9"));
  EXPECT_TRUE(board.with("treaty")
                  .turn("british: muster west-indies 1 regular, 1 tory")
                  .breaks("3.2.1: Tories need"));
}

TEST(BritishMuster, PlacesToriesNearRegularsOrForts) {
  const Board board(
      "new-york: 1 british-fort; new-jersey: passive-opposition; connecticut: active-opposition");
  EXPECT_TRUE(board
                  .turn("british: muster new-york 2 tories; muster new-york-city 2 tories; muster "
                        "new-jersey 1 tory")
                  .leaves("new-york: 1 british-fort, 2 tories; new-york-city: 2 tories; "
                          "new-jersey: passive-opposition, 1 tory; british: 7"));
  EXPECT_TRUE(board.turn("british: muster savannah 1 regular, 2 tories; muster georgia 2 tories")
                  .leaves("savannah: 1 regular, 2 tories; georgia: 2 tories; british: 8"));
  EXPECT_TRUE(board.turn("british: muster new-york 3 tories").breaks("3.2.1: a space takes two"));
  EXPECT_TRUE(board.turn("british: muster new-york 2 tories; muster new-york 1 tory")
                  .breaks("3.2.1: a space takes two"));
  EXPECT_TRUE(board.turn("british: muster new-jersey 2 tories").breaks("3.2.1: a space takes two"));
  EXPECT_TRUE(board.turn("british: muster connecticut 1 tory").breaks("3.2.1: Tories need"));
  EXPECT_TRUE(board.turn("british: muster quebec 1 tory").breaks("3.2.1: Tories need"));
  EXPECT_TRUE(board.turn("british: muster georgia 1 tory").breaks("3.2.1: Tories need"));
}

TEST(BritishMuster, EndsWithOneFortForThreeCubes) {
  const Board board("virginia: 1 regular, 1 tory");
  EXPECT_TRUE(board.turn("british: muster virginia 2 tories; build virginia 1 regular, 2 tories")
                  .leaves("virginia: 1 tory, 1 british-fort; british: 9"));
  EXPECT_TRUE(board.turn("british: build virginia 1 regular, 1 tory")
                  .breaks("3.2.1: a Fort replaces three"));
  EXPECT_TRUE(
      board.turn("british: build virginia 3 tories").breaks("3.1: the space does not hold"));
  EXPECT_TRUE(board.with("virginia: 3 tories, 2 villages")
                  .turn("british: build virginia 3 tories")
                  .breaks("1.4.2"));
  EXPECT_TRUE(board.with("quebec: 3 regulars")
                  .turn("british: build quebec 3 regulars")
                  .breaks("3.2.1: Regulars need"));
  EXPECT_TRUE(
      board
          .turn("british: muster virginia 3 regulars; build virginia 3 regulars; reward virginia 1")
          .breaks("3.2.1: one Fort or one Reward"));
  EXPECT_TRUE(board
                  .turn("british: muster virginia 3 regulars; build virginia 3 regulars; muster "
                        "norfolk 1 tory")
                  .breaks("3.2.1: one Fort or one Reward"));
}

TEST(BritishMuster, RewardLoyaltyPaysForMarkersAndAnyNumberOfLevels) {
  const Board board("virginia: 1 regular, 1 tory, active-opposition, 1 propaganda, 1 raid");
  EXPECT_TRUE(board.turn("british: reward virginia 4")
                  .leaves("virginia: 1 regular, 1 tory, active-support; british: 3"));
  EXPECT_TRUE(board.turn("british: reward virginia 5").breaks("1.6.1"));
  EXPECT_TRUE(
      board.with("british: 3").turn("british: reward virginia 1").breaks("3.1: there are too few"));
  EXPECT_TRUE(board.with("virginia: 2 regulars")
                  .turn("british: reward virginia 1")
                  .breaks("3.2.1: Reward Loyalty needs"));
  EXPECT_TRUE(board.with("virginia: 1 regular, 1 tory, 2 militia")
                  .turn("british: reward virginia 1")
                  .breaks("3.2.1: Reward Loyalty needs"));
}

TEST(BritishMuster, WhenLimitedTakesOneSpace) {
  const Board board;
  EXPECT_TRUE(board.limited("british: muster boston 1 regular, 1 tory; reward boston 1")
                  .leaves("boston: 1 regular, 1 tory, passive-support; british: 8"));
  EXPECT_TRUE(board.limited("british: muster boston 1 regular; muster massachusetts 1 tory")
                  .breaks("2.3.5"));
}

TEST(Gage, MakesTheFirstShiftInHisSpaceFree) {
  const Board board("boston: 1 regular, 1 tory, 1 propaganda, Gage; norfolk: 1 regular, 1 tory");
  EXPECT_TRUE(board.turn("british: reward boston 2")
                  .leaves("boston: 1 regular, 1 tory, active-support, Gage; british: 7"));
  EXPECT_TRUE(board.turn("british: reward norfolk 2")
                  .leaves("norfolk: 1 regular, 1 tory, active-support; british: 7"));
}

TEST(Garrison, MovesRegularsToAnyCitiesForTwoResources) {
  const Board board("northwest: 4 regulars, 1 tory");
  EXPECT_TRUE(
      board
          .turn("british: garrison savannah from northwest 1 regular; garrison boston from "
                "northwest 2 regulars")
          .leaves(
              "northwest: 1 regular, 1 tory; savannah: 1 regular; boston: 2 regulars; british: 8"));
  EXPECT_TRUE(board.turn("british: garrison boston from northwest 1 regular, 1 tory")
                  .breaks("3.1: those pieces"));
  EXPECT_TRUE(board.turn("british: garrison georgia from northwest 1 regular")
                  .breaks("3.2.2: Garrison needs a City"));
  EXPECT_TRUE(board
                  .turn("british: garrison boston from northwest 1 regular; garrison norfolk from "
                        "boston 1 regular")
                  .breaks("3.1: no unit moves more than once"));
  EXPECT_TRUE(
      board.with("british: 1").turn("british: garrison boston").breaks("3.1: there are too few"));
}

TEST(Garrison, ActivatesAMilitiaForThreeCubesInEveryOpenCity) {
  const Board board(
      "treaty; quebec: 1 regular; boston: 2 tories, 2 militia; norfolk: 6 tories, 3 militia; "
      "savannah: 3 tories, 1 militia, 1 blockade; georgia: 3 tories, 1 militia");
  EXPECT_TRUE(
      board.turn("british: garrison boston from quebec 1 regular")
          .leaves("quebec: empty; boston: 1 regular, 2 tories, 1 militia, 1 active-militia; "
                  "norfolk: 6 tories, 1 militia, 2 active-militia; british: 8"));
  EXPECT_TRUE(board.limited("british: garrison boston from quebec 1 regular")
                  .leaves("quebec: empty; boston: 1 regular, 2 tories, 1 militia, 1 "
                          "active-militia; british: 8"));
}

TEST(Garrison, DisplacesTheRebellionFromOneControlledCity) {
  const Board board(
      "quebec: 3 regulars; boston: 1 continental, 1 militia; norfolk: 2 tories, 1 militia");
  EXPECT_TRUE(
      board
          .turn("british: garrison boston from quebec 3 regulars; displace connecticut from boston")
          .leaves("quebec: empty; boston: 3 regulars; connecticut: 1 continental, 1 "
                  "active-militia; british: 8"));
  EXPECT_TRUE(board.turn("british: garrison boston; displace virginia from norfolk")
                  .leaves("norfolk: 2 tories; virginia: 1 militia; british: 8"));
  EXPECT_TRUE(board.limited("british: garrison boston; displace virginia from norfolk")
                  .breaks("3.2.2: a Limited Garrison"));
  EXPECT_TRUE(
      board
          .turn("british: garrison boston from quebec 2 regulars; displace connecticut from boston")
          .breaks("3.2.2: displacement needs"));
  EXPECT_TRUE(board.with("norfolk: 3 tories, 1 militia, 1 patriot-fort")
                  .turn("british: garrison norfolk; displace virginia from norfolk")
                  .breaks("3.2.2: displacement needs"));
  EXPECT_TRUE(board.turn("british: garrison norfolk; displace georgia from norfolk")
                  .breaks("3.2.2: units are displaced to an adjacent"));
  EXPECT_TRUE(
      board.turn("british: garrison norfolk; displace virginia from norfolk; garrison boston")
          .breaks("3.2.2: displacement ends"));
}

TEST(Garrison, LeavesBlockadedCitiesOutAndStopsAtFniThree) {
  const Board board(
      "treaty; boston: 1 regular, 1 blockade; quebec: 1 regular; west-indies: 1 regular");
  EXPECT_TRUE(board.turn("british: garrison boston from quebec 1 regular")
                  .breaks("3.2.2: Garrison needs a City"));
  EXPECT_TRUE(board.turn("british: garrison norfolk from boston 1 regular")
                  .breaks("3.2.2: Regulars come from"));
  EXPECT_TRUE(board.turn("british: garrison norfolk from west-indies 1 regular")
                  .breaks("3.2.2: Regulars come from"));
  EXPECT_TRUE(board.with("savannah: 2 blockades")
                  .turn("british: garrison norfolk from quebec 1 regular")
                  .breaks("3.2.2: there is no Garrison at FNI 3"));
}

TEST(BritishNavalPressure, RollsForResourcesOrLiftsABlockade) {
  const Board board("british: 0");
  EXPECT_TRUE(board.turn("british: naval-pressure; dice 3; muster boston 1 regular")
                  .leaves("boston: 1 regular; british: 2"));
  EXPECT_TRUE(board.with("treaty")
                  .turn("british: naval-pressure; dice 1; muster boston 1 regular")
                  .leaves("boston: 1 regular"));
  EXPECT_TRUE(board.with("treaty; boston: 1 blockade; norfolk: 1 blockade; british: 1")
                  .turn("british: naval-pressure; lift boston; muster boston 1 regular")
                  .leaves("boston: 1 regular; west-indies: 1 squadron; british: 0"));
}

TEST(Howe, LowersFniBeforeASpecialActivityWhereverHeIs) {
  const Board board(
      "treaty; available: Howe; boston: 1 blockade; georgia: 1 regular, 1 continental");
  EXPECT_TRUE(board.turn("british: skirmish georgia 1 continental; march virginia")
                  .leaves("boston: empty; west-indies: 1 squadron; georgia: 1 regular; casualties: "
                          "1 continental; crc: 1; british: 9"));
  // With FNI now 0, Naval Pressure pays.
  EXPECT_TRUE(board.turn("british: march virginia; naval-pressure; dice 2")
                  .leaves("boston: empty; west-indies: 1 squadron; british: 11"));
  EXPECT_TRUE(board.turn("british: march virginia").leaves("british: 9"));
}

}  // namespace
}  // namespace coinsim::test

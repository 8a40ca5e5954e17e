// Rally, Rabble-Rousing and Persuasion.
#include "liberty/board.h"

namespace coinsim::test {
namespace {

TEST(Rally, PlacesOneMilitiaInSpacesWithoutActiveSupport) {
  const Board board("boston: passive-support; norfolk: active-support");
  EXPECT_TRUE(board.turn("patriots: rally boston 1 militia; rally georgia 1 militia")
                  .leaves("boston: passive-support, 1 militia; georgia: 1 militia; patriots: 8"));
  EXPECT_TRUE(board.turn("patriots: rally boston 2 militia").breaks("3.3.1: Rally places one"));
  EXPECT_TRUE(
      board.turn("patriots: rally boston 1 continental").breaks("3.3.1: Rally places Underground"));
  EXPECT_TRUE(board.turn("patriots: rally norfolk 1 militia").breaks("3.3.1: Rally needs"));
  EXPECT_TRUE(board.turn("patriots: rally boston 1 militia; rally boston 1 militia")
                  .breaks("3.3.1: each Rally space"));
  EXPECT_TRUE(
      board.limited("patriots: rally boston 1 militia; rally georgia 1 militia").breaks("2.3.5"));
}

TEST(Rally, PlacesNoMilitiaInAReserveOrTheWestIndies) {
  const Board board("treaty; quebec: 1 patriot-fort, 2 militia");
  EXPECT_TRUE(board.turn("patriots: rally quebec 1 militia").breaks("3.3.1: Rally places one"));
  EXPECT_TRUE(board.turn("patriots: rally west-indies 1 militia").breaks("3.3.1: Rally needs"));
  EXPECT_TRUE(board.turn("patriots: build quebec 2 militia")
                  .leaves("quebec: 2 patriot-forts; patriots: 9"));
}

TEST(Rally, AtAFortPlacesFortsPlusPopulation) {
  const Board board("virginia: 2 patriot-forts");
  EXPECT_TRUE(board.turn("patriots: rally virginia 4 militia")
                  .leaves("virginia: 2 patriot-forts, 4 militia; patriots: 9"));
  EXPECT_TRUE(board.turn("patriots: rally virginia 5 militia").breaks("3.3.1: Rally places one"));
}

TEST(Rally, BuildsAFortFromTwoUnits) {
  const Board board("virginia: 1 continental, 1 active-militia, 1 militia");
  EXPECT_TRUE(board.turn("patriots: build virginia 1 continental, 1 active-militia")
                  .leaves("virginia: 1 militia, 1 patriot-fort; patriots: 9"));
  EXPECT_TRUE(
      board.turn("patriots: build virginia 1 militia").breaks("3.3.1: a Fort replaces two"));
  EXPECT_TRUE(board.turn("patriots: rally virginia 1 militia; build virginia 2 militia")
                  .breaks("3.3.1: each Rally space"));
  EXPECT_TRUE(board.with("virginia: 2 militia, 1 village, 1 british-fort")
                  .turn("patriots: build virginia 2 militia")
                  .breaks("1.4.2"));
}

TEST(Rally, RegroupsAdjacentMilitiaUndergroundAtAFort) {
  const Board board(
      "virginia: 1 patriot-fort, 1 active-militia; norfolk: 2 active-militia; maryland: 1 militia, "
      "1 patriot-fort; georgia: 1 militia");
  EXPECT_TRUE(board
                  .turn("patriots: regroup virginia from norfolk 1 active-militia; regroup "
                        "virginia from maryland 1 militia")
                  .leaves("virginia: 1 patriot-fort, 3 militia; norfolk: 1 active-militia; "
                          "maryland: 1 patriot-fort; patriots: 9"));
  EXPECT_TRUE(
      board.turn("patriots: regroup norfolk").breaks("3.3.1, 3.4.1: units regroup only at"));
  EXPECT_TRUE(board.turn("patriots: regroup virginia from georgia 1 militia")
                  .breaks("3.3.1, 3.4.1: units regroup only from"));
  EXPECT_TRUE(board
                  .turn("patriots: regroup virginia from norfolk 1 active-militia; regroup "
                        "maryland from virginia 2 militia")
                  .breaks("3.1: no unit moves more than once"));
}

TEST(Rally, TurnsMilitiaIntoContinentalsAtOneFort) {
  const Board board(
      "boston: 1 patriot-fort, 1 active-militia; norfolk: 1 patriot-fort, 1 militia; georgia: 1 "
      "militia");
  EXPECT_TRUE(
      board.turn("patriots: rally boston 2 militia; promote boston 2 militia, 1 active-militia")
          .leaves("boston: 1 patriot-fort, 3 continentals; patriots: 9"));
  EXPECT_TRUE(board.turn("patriots: promote norfolk 1 militia; promote boston 1 active-militia")
                  .breaks("3.3.1: Militia become Continentals in only one"));
  EXPECT_TRUE(board.turn("patriots: promote georgia 1 militia")
                  .breaks("3.3.1: Militia become Continentals only at"));
}

TEST(RabbleRousing, ShiftsAndActivatesAMilitiaUnlessThePatriotsHoldTheSpace) {
  const Board board(
      "boston: 1 continental; norfolk: 2 militia, 2 tories, active-support; georgia: 1 militia, "
      "active-opposition");
  EXPECT_TRUE(
      board.turn("patriots: rabble-rouse boston; rabble-rouse norfolk; rabble-rouse georgia")
          .leaves("boston: 1 continental, passive-opposition, 1 propaganda; norfolk: 1 militia, 1 "
                  "active-militia, 2 tories, passive-support, 1 propaganda; georgia: 1 militia, "
                  "active-opposition, 1 propaganda; patriots: 7"));
  EXPECT_TRUE(board.turn("patriots: rabble-rouse boston; rabble-rouse boston")
                  .breaks("3.1: a space is selected only once"));
  EXPECT_TRUE(board.with("boston: 1 active-militia, 1 tory")
                  .turn("patriots: rabble-rouse boston")
                  .breaks("3.3.4"));
  EXPECT_TRUE(board.with("treaty; boston: 1 french-regular")
                  .turn("patriots: rabble-rouse boston")
                  .breaks("3.3.4"));
  EXPECT_TRUE(board.limited("patriots: rabble-rouse boston; rabble-rouse georgia").breaks("2.3.5"));
}

TEST(RabbleRousing, StillShiftsWhenAllTwelveMarkersAreOut) {
  const Board board("boston: 1 continental; georgia: 12 propaganda");
  EXPECT_TRUE(board.turn("patriots: rabble-rouse boston")
                  .leaves("boston: 1 continental, passive-opposition; patriots: 9"));
}

TEST(Persuasion, RaisesAResourceInEachOfThreeControlledSpaces) {
  const Board board(
      "patriots: 0; boston: 2 militia; norfolk: 1 militia; georgia: 1 militia; virginia: 1 "
      "militia; quebec: 1 militia; savannah: 1 militia, 1 tory");
  EXPECT_TRUE(
      board.turn("patriots: persuade boston; persuade norfolk; persuade georgia; march maryland")
          .leaves("boston: 1 militia, 1 active-militia, 1 propaganda; norfolk: 1 active-militia, 1 "
                  "propaganda; georgia: 1 active-militia, 1 propaganda; patriots: 2"));
  EXPECT_TRUE(
      board.turn("patriots: persuade boston; persuade norfolk; persuade georgia; persuade virginia")
          .breaks("4.1: this Special Activity has had"));
  EXPECT_TRUE(board.turn("patriots: persuade boston; persuade boston")
                  .breaks("4.1: a space is selected only once"));
  EXPECT_TRUE(board.turn("patriots: persuade quebec").breaks("4.3.1"));
  EXPECT_TRUE(board.turn("patriots: persuade savannah").breaks("4.3.1"));
}

}  // namespace
}  // namespace coinsim::test

// The four Marches, with Common Cause and Rochambeau.
#include "liberty/board.h"

namespace coinsim::test {
namespace {

TEST(BritishMarch, PaysForEachDestinationAndTakesAToryForEachRegular) {
  const Board board("northwest: 3 regulars, 3 tories; maryland: 1 regular");
  EXPECT_TRUE(board
                  .turn("british: march virginia from northwest 2 regulars, 2 tories; march "
                        "virginia from maryland 1 regular; march quebec from northwest 1 regular")
                  .leaves("northwest: 1 tory; maryland: empty; virginia: 3 regulars, 2 tories; "
                          "quebec: 1 regular; british: 8"));
  EXPECT_TRUE(board.turn("british: march virginia from northwest 1 regular, 2 tories")
                  .breaks("3.2.3: each Tory"));
  EXPECT_TRUE(board.turn("british: march virginia from northwest 4 regulars")
                  .breaks("3.1: the origin does not hold"));
  EXPECT_TRUE(board.turn("british: march boston from northwest 1 regular")
                  .breaks("3.2.3, 3.3.2, 3.4.2, 3.5.4"));
  EXPECT_TRUE(board
                  .turn("british: march virginia from northwest 1 regular; march norfolk from "
                        "virginia 1 regular")
                  .breaks("3.1: no unit moves more than once"));
  EXPECT_TRUE(board
                  .limited("british: march virginia from northwest 1 regular; march quebec from "
                           "northwest 1 regular")
                  .breaks("2.3.5"));
}

TEST(BritishMarch, SailsFromBesideOneCityToBesideAnother) {
  const Board board("treaty; connecticut: 1 regular, 1 tory");
  EXPECT_TRUE(board.turn("british: march savannah from connecticut 1 regular, 1 tory")
                  .leaves("connecticut: empty; savannah: 1 regular, 1 tory; british: 9"));
  EXPECT_TRUE(board.turn("british: march quebec from connecticut 1 regular")
                  .leaves("connecticut: 1 tory; quebec: 1 regular; british: 9"));
  EXPECT_TRUE(
      board.turn("british: march florida from connecticut 1 regular").breaks("out of reach"));
  EXPECT_TRUE(board.turn("british: march west-indies from connecticut 1 regular").breaks("1.3.7"));
}

TEST(BritishMarch, EntersABlockadedCityAndItsProvincesOnlyFromNextDoor) {
  const Board board("treaty; connecticut: 1 regular; virginia: 1 regular; norfolk: 1 blockade");
  EXPECT_TRUE(
      board.turn("british: march norfolk from connecticut 1 regular").breaks("out of reach"));
  EXPECT_TRUE(board.turn("british: march north-carolina from connecticut 1 regular")
                  .breaks("out of reach"));
  EXPECT_TRUE(board.turn("british: march boston from virginia 1 regular").breaks("out of reach"));
  EXPECT_TRUE(board.turn("british: march norfolk from virginia 1 regular")
                  .leaves("virginia: empty; norfolk: 1 regular, 1 blockade; british: 9"));
}

TEST(BritishMarch, ActivatesAMilitiaForThreeCubesInEachDestination) {
  const Board board(
      "virginia: 4 tories, 3 militia; maryland: 2 regulars; georgia: 3 tories, 1 militia");
  EXPECT_TRUE(board
                  .turn("british: march virginia from maryland 1 regular; march virginia from "
                        "maryland 1 regular")
                  .leaves("maryland: empty; virginia: 2 regulars, 4 tories, 2 active-militia, 1 "
                          "militia; british: 9"));
  EXPECT_TRUE(board.turn("british: march georgia")
                  .leaves("georgia: 3 tories, 1 active-militia; british: 9"));
}

TEST(CommonCause, MarchesWarPartiesAsToriesByLandAndActivatesThem) {
  const Board board("new-york: 2 regulars, 1 tory, 2 war-parties; new-jersey: 1 militia");
  EXPECT_TRUE(board.turn("british: march new-jersey from new-york 2 regulars, 1 war-party")
                  .leaves("new-york: 1 tory, 1 war-party; new-jersey: 2 regulars, 1 "
                          "active-war-party, 1 active-militia; british: 9"));
  EXPECT_TRUE(
      board.turn("british: march new-jersey from new-york 2 regulars, 1 tory, 2 war-parties")
          .breaks("3.2.3: each Tory"));
  EXPECT_TRUE(board.turn("british: march new-york-city from new-york 1 regular, 1 war-party")
                  .breaks("4.2.1"));
  EXPECT_TRUE(
      board.turn("british: march georgia from new-york 1 regular, 1 war-party").breaks("4.2.1"));
  EXPECT_TRUE(board.limited("british: march new-jersey from new-york 1 regular, 1 war-party")
                  .breaks("4.2.1"));
  EXPECT_TRUE(
      board.turn("british: march new-jersey from new-york 1 regular, 1 war-party; naval-pressure")
          .breaks("4.1"));
}

TEST(PatriotMarch, MovesOneGroupFromEachAdjacentSpace) {
  const Board board("virginia: 2 continentals, 2 militia");
  EXPECT_TRUE(board
                  .turn("patriots: march norfolk from virginia 1 continental, 1 militia; march "
                        "southwest from virginia 1 militia")
                  .leaves("virginia: 1 continental; norfolk: 1 continental, 1 militia; southwest: "
                          "1 militia; patriots: 8"));
  EXPECT_TRUE(
      board.turn("patriots: march boston from virginia 1 continental").breaks("out of reach"));
  EXPECT_TRUE(board
                  .turn("patriots: march norfolk from virginia 1 militia; march norfolk from "
                        "virginia 1 militia")
                  .breaks("3.3.2, 3.4.2"));
  EXPECT_TRUE(board
                  .limited("patriots: march norfolk from virginia 1 militia; march maryland from "
                           "virginia 1 militia")
                  .breaks("2.3.5"));
}

TEST(PatriotMarch, ExposesMilitiaEnteringABritishCityWhenGroupAndCubesExceedThree) {
  const Board board("virginia: 1 continental, 2 militia; norfolk: 1 tory; maryland: 3 tories");
  EXPECT_TRUE(
      board.turn("patriots: march norfolk from virginia 1 continental, 2 militia")
          .leaves(
              "virginia: empty; norfolk: 1 tory, 1 continental, 2 active-militia; patriots: 9"));
  EXPECT_TRUE(board.turn("patriots: march norfolk from virginia 2 militia")
                  .leaves("virginia: 1 continental; norfolk: 1 tory, 2 militia; patriots: 9"));
  EXPECT_TRUE(board.turn("patriots: march maryland from virginia 2 militia")
                  .leaves("virginia: 1 continental; maryland: 3 tories, 2 militia; patriots: 9"));
  // Control is judged before anything moves.
  EXPECT_TRUE(board.with("north-carolina: 3 militia")
                  .turn("patriots: march norfolk from virginia 2 militia; march norfolk from "
                        "north-carolina 3 militia")
                  .leaves("virginia: 1 continental; north-carolina: empty; norfolk: 1 tory, 2 "
                          "militia, 3 active-militia; patriots: 9"));
}

TEST(PatriotMarch, ActivatesAWarPartyForTwoContinentals) {
  const Board board("virginia: 4 continentals; southwest: 1 continental, 3 war-parties");
  EXPECT_TRUE(board.turn("patriots: march southwest from virginia 4 continentals")
                  .leaves("virginia: empty; southwest: 5 continentals, 1 war-party, 2 "
                          "active-war-parties; patriots: 9"));
}

TEST(PatriotMarch, TakesAFrenchRegularForEachContinentalIfTheFrenchPay) {
  const Board board(
      "treaty; available: Lauzun; virginia: 1 continental, 1 militia, 2 french-regulars");
  EXPECT_TRUE(board.turn("patriots: march norfolk from virginia 1 continental, 1 french-regular")
                  .leaves("virginia: 1 militia, 1 french-regular; norfolk: 1 continental, 1 "
                          "french-regular; patriots: 9; french: 9"));
  EXPECT_TRUE(
      board
          .turn("patriots: march norfolk from virginia 1 continental, 1 militia, 2 french-regulars")
          .breaks("3.3.2, 3.5.4"));
  EXPECT_TRUE(board.with("french: 0")
                  .turn("patriots: march norfolk from virginia 1 continental, 1 french-regular")
                  .breaks("3.1: there are too few"));
}

TEST(Rochambeau, LetsTheFrenchJoinAPatriotMarchOrBattleForNothing) {
  const Board board(
      "treaty; french: 0; available: Rochambeau; virginia: 2 continentals, 1 french-regular, 1 "
      "tory");
  EXPECT_TRUE(board.turn("patriots: march norfolk from virginia 1 continental, 1 french-regular")
                  .leaves("virginia: 1 continental, 1 tory; norfolk: 1 continental, 1 "
                          "french-regular; patriots: 9"));
  EXPECT_TRUE(board.turn("patriots: battle virginia; dice 1")
                  .leaves("virginia: 2 continentals, 1 french-regular; casualties: 1 tory; cbc: 1; "
                          "patriots: 9"));
}

TEST(FrenchMarch, GoesToPatriotPiecesOrBringsAContinental) {
  const Board board(
      "treaty; virginia: 2 french-regulars, 2 continentals, 1 militia; maryland: 1 militia");
  EXPECT_TRUE(board.turn("french: march maryland from virginia 2 french-regulars")
                  .leaves("virginia: 2 continentals, 1 militia; maryland: 1 militia, 2 "
                          "french-regulars; french: 9"));
  EXPECT_TRUE(board.turn("french: march southwest from virginia 2 french-regulars, 1 continental")
                  .leaves("virginia: 1 continental, 1 militia; southwest: 2 french-regulars, 1 "
                          "continental; french: 9; patriots: 9"));
  EXPECT_TRUE(board.turn("french: march southwest from virginia 1 french-regular")
                  .breaks("3.5.4: the French March only"));
  EXPECT_TRUE(board.turn("french: march maryland from virginia 1 french-regular, 2 continentals")
                  .breaks("3.3.2, 3.5.4"));
  EXPECT_TRUE(board.turn("french: march maryland from virginia 1 french-regular, 1 militia")
                  .breaks("3.1: those pieces"));
  EXPECT_TRUE(board.with("patriots: 0")
                  .turn("french: march maryland from virginia 1 french-regular, 1 continental")
                  .breaks("3.1: there are too few"));
}

TEST(FrenchMarch, SailsBetweenCitiesUnderRebellionControl) {
  const Board board(
      "treaty; virginia: 1 french-regular; norfolk: 1 militia; boston: 1 militia; connecticut: 1 "
      "militia; georgia: 1 militia");
  EXPECT_TRUE(board.turn("french: march connecticut from virginia 1 french-regular")
                  .leaves("virginia: empty; connecticut: 1 militia, 1 french-regular; french: 9"));
  EXPECT_TRUE(
      board.turn("french: march georgia from virginia 1 french-regular").breaks("out of reach"));
  EXPECT_TRUE(board.with("norfolk: empty")
                  .turn("french: march boston from virginia 1 french-regular")
                  .breaks("out of reach"));
}

TEST(IndianMarch, IsFreeToOneDestinationReachedOnlyFromReserves) {
  const Board board("southwest: 2 war-parties; maryland: 1 war-party");
  EXPECT_TRUE(board.turn("indians: march virginia from southwest 1 war-party")
                  .leaves("southwest: 1 war-party; virginia: 1 war-party"));
  EXPECT_TRUE(
      board
          .turn("indians: march virginia from southwest 1 war-party; march georgia from southwest "
                "1 war-party")
          .leaves("southwest: empty; virginia: 1 war-party; georgia: 1 war-party; indians: 9"));
  EXPECT_TRUE(
      board
          .turn("indians: march virginia from southwest 1 war-party; march virginia from maryland "
                "1 war-party")
          .leaves("southwest: 1 war-party; maryland: empty; virginia: 2 war-parties; indians: 9"));
  EXPECT_TRUE(board.turn("indians: march philadelphia from maryland 1 war-party")
                  .breaks("only to Provinces"));
  EXPECT_TRUE(board.turn("indians: march philadelphia").breaks("3.4.2"));
  EXPECT_TRUE(board
                  .limited("indians: march virginia from southwest 1 war-party; march georgia from "
                           "southwest 1 war-party")
                  .breaks("2.3.5"));
}

TEST(IndianMarch, ExposesAGroupEnteringARebellionColonyWhenWithTheMilitiaItExceedsThree) {
  const Board board(
      "southwest: 3 war-parties; virginia: 1 militia; florida: 1 militia; georgia: 1 militia, 1 "
      "tory");
  EXPECT_TRUE(board.turn("indians: march virginia from southwest 3 war-parties")
                  .leaves("southwest: empty; virginia: 1 militia, 3 active-war-parties"));
  EXPECT_TRUE(board.turn("indians: march virginia from southwest 2 war-parties")
                  .leaves("southwest: 1 war-party; virginia: 1 militia, 2 war-parties"));
  EXPECT_TRUE(board.turn("indians: march florida from southwest 3 war-parties")
                  .leaves("southwest: empty; florida: 1 militia, 3 war-parties"));
  EXPECT_TRUE(board.turn("indians: march georgia from southwest 3 war-parties")
                  .leaves("southwest: empty; georgia: 1 militia, 1 tory, 3 war-parties"));
}

}  // namespace
}  // namespace coinsim::test

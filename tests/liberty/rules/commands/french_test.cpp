// Agent Mobilization, Hortalez, Muster, Préparer la Guerre and Naval Pressure.
#include "liberty/board.h"

namespace coinsim::test {
namespace {

TEST(FrenchCommands, DependOnTheTreaty) {
  const Board board("boston: 1 militia");
  EXPECT_TRUE(board.turn("french: muster boston 1 french-regular").breaks("2.3.9"));
  EXPECT_TRUE(board.turn("french: march boston").breaks("2.3.9"));
  EXPECT_TRUE(board.turn("french: battle boston").breaks("2.3.9"));
  EXPECT_TRUE(board.turn("french: hortalez 1; naval-pressure").breaks("2.3.9"));
  EXPECT_TRUE(board.turn("french: hortalez 1; skirmish boston 1 tory").breaks("2.3.9"));
  EXPECT_TRUE(board.with("treaty").turn("french: mobilize quebec 1 continental").breaks("2.3.9"));
}

TEST(AgentMobilization, PlacesTwoMilitiaOrAContinentalInOneNorthernProvince) {
  const Board board("new-york: active-support");
  EXPECT_TRUE(
      board.turn("french: mobilize quebec 2 militia").leaves("quebec: 2 militia; french: 9"));
  EXPECT_TRUE(board.turn("french: mobilize new-hampshire 1 continental")
                  .leaves("new-hampshire: 1 continental; french: 9"));
  EXPECT_TRUE(
      board.turn("french: mobilize massachusetts 2 continentals").breaks("3.5.1: agents place"));
  EXPECT_TRUE(board.turn("french: mobilize massachusetts 1 continental, 1 militia")
                  .breaks("3.5.1: agents place"));
  EXPECT_TRUE(board.turn("french: mobilize new-york 2 militia").breaks("3.5.1: agents reach"));
  EXPECT_TRUE(board.turn("french: mobilize connecticut 2 militia").breaks("3.5.1: agents reach"));
  EXPECT_TRUE(board.turn("french: mobilize quebec 2 militia; mobilize massachusetts 2 militia")
                  .breaks("3.5.1: Agent Mobilization selects one"));
}

TEST(Hortalez, GivesThePatriotsThePaymentAndOneMore) {
  const Board board;
  EXPECT_TRUE(board.turn("french: hortalez 4").leaves("french: 6; patriots: 15"));
  EXPECT_TRUE(board.with("treaty; patriots: 48")
                  .limited("french: hortalez 10")
                  .leaves("french: 0; patriots: 50"));
  EXPECT_TRUE(board.turn("french: hortalez 0").breaks("3.5.2"));
  EXPECT_TRUE(board.turn("french: hortalez 1; hortalez 1").breaks("3.5.2"));
  EXPECT_TRUE(board.turn("french: hortalez 11").breaks("3.1: there are too few"));
}

TEST(FrenchMuster, PlacesFourRegularsUnderRebellionControlOrInTheWestIndies) {
  const Board board("treaty; boston: 1 militia; quebec: 1 militia");
  EXPECT_TRUE(board.turn("french: muster boston 4 french-regulars")
                  .leaves("boston: 1 militia, 4 french-regulars; french: 8"));
  EXPECT_TRUE(board.turn("french: muster west-indies 1 french-regular")
                  .leaves("west-indies: 1 french-regular; french: 8"));
  EXPECT_TRUE(board.turn("french: muster boston 5 french-regulars")
                  .breaks("3.5.3: Muster places up to four"));
  EXPECT_TRUE(board.turn("french: muster norfolk 1 french-regular").breaks("3.5.3: Muster needs"));
  EXPECT_TRUE(board.turn("french: muster quebec 1 french-regular").breaks("3.5.3: Muster needs"));
  EXPECT_TRUE(
      board.turn("french: muster boston 1 french-regular; muster west-indies 1 french-regular")
          .breaks("3.5.3: the French Muster in one"));
}

TEST(FrenchMuster, BuildsAFortThatThePatriotsPayFor) {
  const Board board("treaty; boston: 1 militia");
  EXPECT_TRUE(
      board.turn("french: muster boston 3 french-regulars; build boston 2 french-regulars")
          .leaves("boston: 1 militia, 1 french-regular, 1 patriot-fort; french: 8; patriots: 9"));
  EXPECT_TRUE(board.with("patriots: 0")
                  .turn("french: muster boston 2 french-regulars; build boston 2 french-regulars")
                  .breaks("3.1: there are too few"));
  EXPECT_TRUE(board.turn("french: muster boston 3 french-regulars; build boston 1 french-regular")
                  .breaks("3.5.3: a Fort replaces two"));
  EXPECT_TRUE(board
                  .turn("french: muster boston 4 french-regulars; build boston 2 french-regulars; "
                        "build boston 2 french-regulars")
                  .breaks("3.5.3: one Fort"));
  EXPECT_TRUE(
      board
          .turn("french: muster west-indies 2 french-regulars; build west-indies 2 french-regulars")
          .breaks("1.4.2"));
}

TEST(PreparerLaGuerre, ReadiesThreeRegularsASquadronOrTwoResources) {
  const Board board("unavailable: 5 french-regulars");
  EXPECT_TRUE(board.turn("french: hortalez 1; prepare 3 french-regulars")
                  .leaves("unavailable: 2 french-regulars; french: 9; patriots: 12"));
  EXPECT_TRUE(board.with("unavailable: 2 french-regulars")
                  .turn("french: hortalez 1; prepare 2 french-regulars")
                  .leaves("unavailable: empty; french: 9; patriots: 12"));
  EXPECT_TRUE(board.turn("french: hortalez 1; prepare squadron")
                  .leaves("west-indies: 1 squadron; french: 9; patriots: 12"));
  EXPECT_TRUE(
      board.turn("french: prepare resources; hortalez 12").leaves("french: 0; patriots: 23"));
  EXPECT_TRUE(board.turn("french: prepare 4 french-regulars").breaks("4.5.1"));
  EXPECT_TRUE(
      board.with("west-indies: 3 squadrons").turn("french: prepare squadron").breaks("4.5.1"));
  EXPECT_TRUE(board.turn("french: prepare squadron; prepare resources").breaks("4.1"));
}

TEST(FrenchNavalPressure, BlockadesACityOrElseRearrangesTheBlockades) {
  const Board board("treaty; french: 1; patriots: 0");
  EXPECT_TRUE(board.with("west-indies: 2 squadrons; boston: 1 blockade")
                  .turn("french: hortalez 1; naval-pressure; blockade boston")
                  .leaves("west-indies: 1 squadron; boston: 2 blockades; french: 0; patriots: 2"));
  EXPECT_TRUE(board.with("boston: 1 blockade; norfolk: 1 blockade")
                  .turn("french: hortalez 1; naval-pressure; blockade boston savannah")
                  .leaves("norfolk: empty; savannah: 1 blockade; french: 0; patriots: 2"));
  EXPECT_TRUE(board.with("west-indies: 1 squadron")
                  .turn("french: naval-pressure; blockade georgia")
                  .breaks("1.9"));
  EXPECT_TRUE(board.turn("french: naval-pressure").breaks("4.5.3"));
}

}  // namespace
}  // namespace coinsim::test

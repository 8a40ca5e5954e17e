// Cards 49 to 72.
#include "liberty/board.h"

namespace coinsim::test {
namespace {

TEST(Card49, SaintGermain) {
  const Board board("unavailable: 7 french-regulars");
  EXPECT_TRUE(board.event(49, "british: unshaded").leaves("unavailable: 12 french-regulars"));
  EXPECT_TRUE(board.event(49, "french: shaded").leaves("unavailable: 2 french-regulars"));
}

TEST(Card50, AdmiralDEstaing) {
  const Board board("treaty; west-indies: 2 french-regulars; boston: 1 french-regular");
  EXPECT_TRUE(board.event(50, "british: unshaded; select boston")
                  .leaves("boston: empty; west-indies: 1 french-regular; eligible: british, "
                          "patriots, indians; made_ineligible: french"));
  EXPECT_TRUE(
      board.event(50, "french: shaded; select virginia; draw 1")
          .leaves("virginia: 2 continentals, 2 french-regulars; west-indies: 1 french-regular"));
}

TEST(Card51, BermudaGunpowderPlot) {
  const Board board("virginia: 3 regulars; maryland: 3 continentals");
  // A roll of 2 would cost a Regular, and one of 1 would take a single Regular.
  EXPECT_TRUE(
      board.event(51, "british: unshaded; march maryland from virginia 3 regulars; dice 1 2")
          .leaves("virginia: empty; maryland: 3 regulars, 2 continentals; casualties: 1 "
                  "continental; crc: 1"));
  EXPECT_TRUE(
      board.event(51, "patriots: shaded; march virginia from maryland 3 continentals; dice 1 1")
          .leaves("maryland: empty; virginia: 1 regular, 2 continentals, passive-opposition; "
                  "casualties: 2 regulars, 1 continental; cbc: 2; crc: 1"));
}

TEST(Card52, FleetInTheWrongSpot) {
  const Board board("treaty; boston: 5 french-regulars; virginia: 1 regular, 1 continental");
  // One Regular rolls a die only with the added Force.
  EXPECT_TRUE(
      board
          .event(52,
                 "british: unshaded; select boston boston boston boston; faction british; dice 1")
          .leaves(
              "boston: 1 french-regular; virginia: 1 regular; casualties: 1 continental; crc: 1"));
  EXPECT_TRUE(board.event(52, "patriots: shaded").breaks("2.3.4"));
}

TEST(Card53, FrenchPorts) {
  const Board board("treaty; boston: 2 blockades; west-indies: 1 squadron");
  EXPECT_TRUE(board.event(53, "british: unshaded")
                  .leaves("boston: empty; west-indies: 3 squadrons; british: 13"));
  EXPECT_TRUE(board.event(53, "french: shaded; blockade norfolk")
                  .leaves("norfolk: 1 blockade; west-indies: empty; british: 8; patriots: 12"));
}

TEST(Card54, AntoineDeSartine) {
  const Board board("west-indies: 1 squadron");
  EXPECT_TRUE(board.with("west-indies: 2 squadrons")
                  .event(54, "british: unshaded")
                  .leaves("west-indies: 1 squadron"));
  EXPECT_TRUE(board.event(54, "french: shaded").leaves("west-indies: 3 squadrons"));
}

TEST(Card55, NavyDominatesCaribbean) {
  const Board board("treaty; boston: 4 french-regulars, 1 blockade; georgia: 5 regulars");
  EXPECT_TRUE(board.with("west-indies: 1 regular")
                  .event(55, "british: unshaded; french: select west-indies; dice 1")
                  .leaves("boston: 1 french-regular; west-indies: 2 french-regulars, 1 squadron; "
                          "casualties: 1 regular, 1 french-regular; cbc: 1; crc: 1"));
  EXPECT_TRUE(board.with("west-indies: 1 french-regular")
                  .event(55, "french: shaded; dice 1")
                  .leaves("georgia: 1 regular; west-indies: 3 regulars; casualties: 1 regular, 1 "
                          "french-regular; cbc: 1; crc: 1"));
}

TEST(Card56, JacquesTurgot) {
  const Board board;
  EXPECT_TRUE(board.event(56, "british: unshaded").leaves("patriots: 7"));
  EXPECT_TRUE(board.event(56, "french: shaded").leaves("patriots: 13"));
}

TEST(Card57, FleetSailsForTheCaribbean) {
  const Board board("treaty; boston: 3 regulars, 1 blockade");
  EXPECT_TRUE(board.event(57, "british: unshaded")
                  .leaves("boston: 3 regulars; west-indies: 2 french-regulars, 1 squadron; "
                          "eligible: british, patriots, indians; made_ineligible: french"));
  EXPECT_TRUE(board.event(57, "french: shaded")
                  .leaves("boston: 1 regular, 1 blockade; west-indies: 2 regulars; eligible: "
                          "patriots, french, indians; made_ineligible: british"));
}

TEST(Card58, Lafayette) {
  const Board board(
      "new-york: 2 tories, 1 regular; quebec: 1 tory; northwest: 1 tory; new-york-city: 1 tory");
  EXPECT_TRUE(board.event(58, "british: unshaded").leaves("patriots: 6"));
  EXPECT_TRUE(
      board.event(58, "patriots: shaded")
          .leaves("new-york: 2 militia, 1 regular; quebec: 1 militia; northwest: 1 militia"));
}

TEST(Card59, TronsonDeCoudray) {
  const Board board("treaty; boston: 3 continentals, 3 french-regulars");
  EXPECT_TRUE(
      board.event(59, "british: unshaded").leaves("boston: 1 continental, 1 french-regular"));
  EXPECT_TRUE(board.event(59, "patriots: shaded").leaves("patriots: 13"));
}

TEST(Card60, FleetAtBrest) {
  const Board board("treaty; boston: 2 blockades; west-indies: 1 squadron");
  EXPECT_TRUE(board.event(60, "british: unshaded")
                  .leaves("boston: empty; west-indies: 3 squadrons; french: 6"));
  EXPECT_TRUE(board.event(60, "french: shaded; blockade norfolk")
                  .leaves("norfolk: 1 blockade; west-indies: empty; british: 7"));
}

TEST(Card61, Vergennes) {
  const Board board;
  EXPECT_TRUE(board.event(61, "british: unshaded")
                  .leaves("eligible: british, french, indians; made_ineligible: patriots"));
  EXPECT_TRUE(board.event(61, "french: shaded").leaves("patriots: 13; french: 12"));
}

TEST(Card62, DeLanglade) {
  const Board board("treaty");
  EXPECT_TRUE(board.event(62, "british: unshaded; place tory; select northwest")
                  .leaves("northwest: 3 tories"));
  EXPECT_TRUE(board.event(62, "indians: unshaded; place war-party; select new-york")
                  .leaves("new-york: 3 war-parties"));
  EXPECT_TRUE(
      board.event(62, "french: shaded; place french-regular").leaves("quebec: 3 french-regulars"));
  EXPECT_TRUE(board.event(62, "patriots: shaded; place militia").leaves("northwest: 3 militia"));
}

TEST(Card63, Gibraltar) {
  const Board board("treaty; boston: 2 blockades; west-indies: 3 regulars");
  EXPECT_TRUE(board.event(63, "british: unshaded")
                  .leaves("boston: 1 blockade; west-indies: 1 regular, 1 squadron; british: 11"));
  EXPECT_TRUE(board.event(63, "french: shaded").leaves("british: 5"));
}

TEST(Card64, FieldingAndBylandt) {
  const Board board("treaty; boston: 2 blockades");
  EXPECT_TRUE(board.event(64, "british: unshaded")
                  .leaves("boston: 1 blockade; west-indies: 1 squadron; british: 13"));
  EXPECT_TRUE(board.event(64, "patriots: shaded").leaves("patriots: 15"));
}

TEST(Card65, JacquesNecker) {
  const Board board;
  EXPECT_TRUE(board.event(65, "british: unshaded").leaves("french: 6"));
  EXPECT_TRUE(board.event(65, "french: shaded").leaves("french: 13"));
}

TEST(Card66, Pensacola) {
  const Board board("treaty; florida: 1 tory; georgia: 1 continental, 1 french-regular");
  EXPECT_TRUE(
      board
          .event(66,
                 "british: unshaded; select southwest; place regular regular tory tory tory tory")
          .leaves("southwest: 2 regulars, 4 tories"));
  EXPECT_TRUE(
      board
          .event(66,
                 "patriots: shaded; faction patriots; march florida from georgia 1 continental; "
                 "dice 1")
          .leaves("georgia: 1 french-regular; florida: 1 continental; casualties: 1 tory; cbc: 1"));
  EXPECT_TRUE(board
                  .event(66,
                         "french: shaded; faction french; march florida from georgia 1 "
                         "french-regular, 1 continental; dice 1")
                  .leaves("georgia: empty; florida: 1 continental, 1 french-regular; casualties: 1 "
                          "tory; cbc: 1"));
}

TEST(Card67, DeGrasse) {
  const Board board("treaty; boston: 2 blockades; west-indies: 4 french-regulars");
  EXPECT_TRUE(board.event(67, "british: unshaded")
                  .leaves("boston: 1 blockade; west-indies: 1 french-regular, 1 squadron"));
  EXPECT_TRUE(
      board.event(67, "french: shaded; faction french; muster west-indies 4 french-regulars")
          .leaves("west-indies: 8 french-regulars; stay_eligible: french"));
  EXPECT_TRUE(board.with("eligible: french")
                  .event(67, "french: shaded; faction patriots; patriots: rally georgia 1 militia")
                  .leaves("georgia: 1 militia; eligible: patriots, french"));
}

TEST(Card68, FrenchWantCanada) {
  const Board board("treaty; boston: 7 french-regulars, 1 continental; georgia: 1 tory");
  EXPECT_TRUE(board.event(68, "french: unshaded; select boston boston boston boston boston boston")
                  .leaves("boston: 1 french-regular, 1 continental; quebec: 6 french-regulars, 1 "
                          "patriot-fort"));
  EXPECT_TRUE(board.event(68, "british: unshaded; select georgia")
                  .leaves("georgia: empty; quebec: 1 tory, 1 british-fort"));
  EXPECT_TRUE(board.event(68, "french: shaded").breaks("2.3.4"));
}

TEST(Card69, AdmiralSuffren) {
  const Board board("treaty; boston: 2 blockades; west-indies: 1 squadron");
  EXPECT_TRUE(board.event(69, "british: unshaded")
                  .leaves("boston: empty; west-indies: 3 squadrons; british: 12"));
  EXPECT_TRUE(board.event(69, "french: shaded; blockade norfolk")
                  .leaves("norfolk: 1 blockade; west-indies: empty; french: 13"));
}

TEST(Card70, GainsInIndia) {
  const Board board("treaty; boston: 2 regulars, 1 continental; west-indies: 3 french-regulars");
  EXPECT_TRUE(board.event(70, "british: unshaded; select west-indies west-indies boston")
                  .leaves("boston: 1 regular, 1 continental; west-indies: 1 french-regular"));
  EXPECT_TRUE(board.event(70, "french: shaded").breaks("2.3.4"));
}

TEST(Card71, AmityAndCommerce) {
  const Board board(
      "new-york-city: 1 militia; boston: 1 militia; norfolk: 1 militia, 1 tory; virginia: 1 "
      "militia");
  EXPECT_TRUE(board.event(71, "patriots: unshaded").leaves("patriots: 13"));
  EXPECT_TRUE(board.event(71, "french: shaded").leaves("french: 15"));
}

TEST(Card72, FrenchSettlers) {
  const Board board;
  EXPECT_TRUE(
      board.event(72, "indians: unshaded; select florida; place village war-party tory regular")
          .leaves("florida: 1 village, 1 war-party, 1 tory, 1 regular"));
  EXPECT_TRUE(board.event(72, "french: unshaded; select quebec; place militia militia continental")
                  .leaves("quebec: 1 patriot-fort, 2 militia, 1 continental"));
  EXPECT_TRUE(board.event(72, "french: unshaded; select quebec; place tory").breaks("5.1"));
  EXPECT_TRUE(board.event(72, "french: shaded").breaks("2.3.4"));
}

}  // namespace
}  // namespace coinsim::test

// The Winter Quarters Round (6), phase by phase. A Village in Quebec spares placing one.
#include "liberty/board.h"

namespace coinsim::test {
namespace {

TEST(VictoryCheck, EndsTheGameBeforeSupplyWhenBothMarginsArePositive) {
  const Board board(
      "quebec: 1 village; crc: 1; virginia: active-support; maryland: active-support; boston: "
      "passive-support; georgia: active-support, 1 tory");
  const Played won = board.winter("");
  EXPECT_TRUE(won.leaves(""));
  EXPECT_TRUE(won.after.calendar.game_over);
  EXPECT_FALSE(board.with("boston: empty").winter("").after.calendar.game_over);
  EXPECT_FALSE(board.with("cbc: 1").winter("").after.calendar.game_over);
}

TEST(Supply, BritishCubesAwayFromFortsAndTheirCitiesArePaidForShiftOrGo) {
  const Board board(
      "quebec: 1 village; virginia: 1 regular; georgia: 1 tory; maryland: 2 regulars; florida: 1 "
      "tory, 1 british-fort; boston: 1 tory");
  EXPECT_TRUE(board.winter("british: pay virginia; shift georgia")
                  .leaves("georgia: 1 tory, passive-opposition; maryland: empty; british: 11"));
  EXPECT_TRUE(board.with("georgia: 1 tory, active-opposition")
                  .winter("british: shift georgia")
                  .breaks("6.2.1"));
  EXPECT_TRUE(board.with("northwest: 1 tory").winter("british: shift northwest").breaks("6.2.1"));
  EXPECT_TRUE(board.with("british: 0").winter("british: pay virginia").breaks("no rule asks"));
}

TEST(Supply, PatriotsOutOfSupplyPayOrLoseHalf) {
  const Board board(
      "quebec: 1 village; northwest: 3 continentals; southwest: 2 militia; boston: 1 militia");
  EXPECT_TRUE(
      board.winter("patriots: pay southwest").leaves("northwest: 2 continentals; patriots: 10"));
}

TEST(Supply, FrenchOutOfSupplyPayOrGoToTheNearestFortOrHome) {
  const Board board("treaty; quebec: 1 village; french: 1; southwest: 2 french-regulars");
  // The seven Cities pay the French 8.
  EXPECT_TRUE(board.winter("french: pay southwest").leaves("french: 8"));
  EXPECT_TRUE(board.winter("").leaves("southwest: empty; french: 9"));
  EXPECT_TRUE(
      board.with("florida: 1 patriot-fort; northwest: 1 patriot-fort; boston: 1 patriot-fort")
          .winter("french: retreat florida")
          .leaves("southwest: empty; florida: 1 patriot-fort, 2 french-regulars; french: 9; "
                  "patriots: 14"));
  EXPECT_TRUE(board.with("florida: 1 patriot-fort; boston: 1 patriot-fort")
                  .winter("french: retreat boston")
                  .breaks("6.2.1"));
}

TEST(Supply, WarPartiesInAColonyPayOrGoToTheNearestVillage) {
  const Board board(
      "quebec: 1 village; virginia: 2 war-parties, Brant; georgia: 1 war-party; florida: 1 "
      "war-party");
  EXPECT_TRUE(board.winter("indians: pay georgia; leader quebec")
                  .leaves("virginia: empty; quebec: 1 village, 2 war-parties, Brant; indians: 9"));
}

TEST(Supply, IndiansWithNoVillagePlaceOneInAReserve) {
  const Board board("georgia: 1 war-party");
  EXPECT_TRUE(board.winter("indians: select florida")
                  .leaves("georgia: empty; florida: 1 village, 1 war-party"));
  EXPECT_TRUE(board.winter("indians: select georgia").breaks("5.1"));
}

TEST(Supply, TheFrenchAttackTheWestIndiesAndEachSidePaysToStay) {
  const Board board("treaty; quebec: 1 village; west-indies: 3 french-regulars, 3 regulars");
  EXPECT_TRUE(board.winter("dice 1 1; french: keep 1")
                  .leaves("west-indies: 1 french-regular, 2 regulars; cbc: 1; crc: 1; french: 17; "
                          "british: 14"));
  EXPECT_TRUE(board.with("french: 0")
                  .winter("dice 1 1; british: keep 0")
                  .leaves("west-indies: empty; cbc: 1; crc: 1; french: 8"));
}

TEST(Resources, BritishEarnFortsAndTheirOpenCities) {
  const Board board(
      "quebec: 1 village, 1 british-fort; new-york-city: 1 tory; boston: 1 tory; norfolk: 1 "
      "british-fort, 1 militia");
  EXPECT_TRUE(board.winter("").leaves("british: 15"));
  EXPECT_TRUE(board.with("british: 48").winter("").leaves("british: 50"));
}

TEST(Resources, IndiansEarnHalfTheirVillages) {
  const Board board("quebec: 2 villages; florida: 1 village");
  EXPECT_TRUE(board.winter("").leaves("indians: 11"));
}

TEST(Resources, PatriotsEarnFortsAndHalfTheSpacesThatTheRebellionControls) {
  const Board board(
      "quebec: 1 village; boston: 2 patriot-forts; georgia: 1 militia; virginia: 1 militia");
  EXPECT_TRUE(board.winter("").leaves("patriots: 13"));
}

TEST(Resources, FrenchEarnTwoASquadronBeforeTheTreaty) {
  const Board board("quebec: 1 village; west-indies: 2 squadrons");
  EXPECT_TRUE(board.winter("").leaves("french: 14"));
}

TEST(Resources, FrenchEarnFniOpenCitiesNotBritishAndTheWestIndies) {
  const Board board(
      "treaty; quebec: 1 village; new-york-city: 1 tory, 1 blockade; boston: 1 blockade; norfolk: "
      "1 tory; west-indies: 1 french-regular; savannah: 1 militia");
  // FNI 2, four Cities and 5, less 1 to stay. The West Indies is no second space for the Patriots.
  EXPECT_TRUE(
      board.winter("british: lift boston")
          .leaves(
              "boston: empty; west-indies: 1 french-regular, 1 squadron; french: 20; british: 11"));
}

TEST(SupportPhase, RewardLoyaltyClearsMarkersAndShiftsAtMostTwoLevels) {
  const Board board(
      "quebec: 1 village; boston: 1 regular, 1 tory, active-opposition, 1 propaganda, 1 raid; "
      "norfolk: 1 regular");
  EXPECT_TRUE(
      board.winter("british: loyalty boston").leaves("boston: 1 regular, 1 tory; british: 8"));
  EXPECT_TRUE(board.winter("british: loyalty boston; count 1")
                  .leaves("boston: 1 regular, 1 tory, passive-opposition; british: 9"));
  EXPECT_TRUE(board.winter("british: loyalty boston; count 3").breaks("6.4"));
  EXPECT_TRUE(board.winter("british: loyalty norfolk").breaks("6.4.1"));
  EXPECT_TRUE(board.with("boston: 1 regular, 1 tory, Gage")
                  .winter("british: loyalty boston")
                  .leaves("boston: 1 regular, 1 tory, Gage, active-support; british: 11"));
}

TEST(SupportPhase, CommitteesPayForRaidsButNotPropaganda) {
  const Board board(
      "quebec: 1 village; virginia: 1 militia, active-support, 2 raids, 1 propaganda");
  EXPECT_TRUE(
      board.winter("patriots: committee virginia").leaves("virginia: 1 militia; patriots: 6"));
  EXPECT_TRUE(board.with("patriots: 3")
                  .winter("patriots: committee virginia")
                  .leaves("virginia: 1 militia, passive-support; patriots: 0"));
  EXPECT_TRUE(board.with("georgia: 1 militia, 1 tory, 1 british-fort")
                  .winter("patriots: committee georgia")
                  .breaks("6.4.2"));
}

TEST(SupportPhase, EndsTheFinalRound) {
  const Board board("quebec: 1 village; georgia: 5 active-militia, 1 raid; casualties: 1 tory");
  const Played last = board.winter("patriots: committee georgia", {.card = 97, .year = 1780});
  EXPECT_TRUE(last.leaves("georgia: 5 active-militia, active-opposition; patriots: 7"));
  EXPECT_TRUE(last.after.calendar.game_over);
}

TEST(Redeployment, TheFirstFactionOnDeckChangesItsLeader) {
  const Board board("quebec: 1 village");
  EXPECT_TRUE(board.winter("", {.next = 25}).leaves("available: Howe"));
  EXPECT_TRUE(board.with("available: Howe").winter("", {.next = 25}).leaves("available: Clinton"));
  EXPECT_TRUE(board.with("available: Clinton").winter("", {.next = 25}).leaves(""));
  EXPECT_TRUE(board.with("quebec: 1 village, Brant")
                  .winter("", {.next = 73})
                  .leaves("quebec: 1 village, Cornplanter"));
  EXPECT_TRUE(board.with("available: Cornplanter")
                  .winter("", {.next = 73})
                  .leaves("available: Dragging Canoe"));
  EXPECT_TRUE(board.with("available: Dragging Canoe").winter("", {.next = 73}).leaves(""));
  EXPECT_TRUE(board.winter("", {.next = 49}).leaves(""));
  EXPECT_TRUE(
      board.with("treaty").winter("", {.next = 49}).leaves("available: Lauzun; french: 18"));
  EXPECT_TRUE(
      board.with("treaty; available: Lauzun").winter("", {.next = 49}).leaves("french: 18"));
}

TEST(Redeployment, LeadersGoToTheirPiecesOrAvailableInOrder) {
  const Board board("quebec: 1 village, Brant; boston: 1 militia");
  EXPECT_TRUE(board.winter("indians: redeploy available; patriots: redeploy boston")
                  .leaves("quebec: 1 village; boston: 1 militia, Washington"));
  EXPECT_TRUE(board.winter("patriots: redeploy boston; indians: redeploy available")
                  .breaks("no rule asks"));
  EXPECT_TRUE(board.winter("patriots: redeploy quebec").breaks("6.5.2"));
}

TEST(Redeployment, TheBritishReleaseSixOfEachAfter1775And1776) {
  const Board board("quebec: 1 village; unavailable: 12 regulars, 4 tories, 3 french-regulars");
  EXPECT_TRUE(
      board.winter("", {.year = 1775}).leaves("unavailable: 6 regulars, 3 french-regulars"));
  EXPECT_TRUE(
      board.winter("", {.year = 1776}).leaves("unavailable: 6 regulars, 3 french-regulars"));
  EXPECT_TRUE(board.winter("", {.year = 1777}).leaves(""));
}

TEST(Redeployment, OneBlockadeIsLiftedAndTheRestMayMove) {
  const Board board("treaty; quebec: 1 village; boston: 1 blockade; norfolk: 1 blockade");
  EXPECT_TRUE(board.winter("british: lift boston; french: blockade savannah")
                  .leaves("boston: empty; norfolk: empty; savannah: 1 blockade; west-indies: 1 "
                          "squadron; french: 18"));
}

TEST(Desertion, TakesOneInFiveAndTheEnemyPicksTheFirst) {
  const Board board(
      "quebec: 1 village; boston: 9 militia, 4 continentals; norfolk: 2 militia, 1 continental; "
      "savannah: 8 tories; charles-town: 2 tories");
  EXPECT_TRUE(board
                  .winter("indians: desert norfolk norfolk; patriots: desert boston; french: "
                          "desert charles-town; british: desert savannah")
                  .leaves("boston: 8 militia, 4 continentals; norfolk: 1 militia; savannah: 7 "
                          "tories; charles-town: 1 tory; patriots: 11; british: 12"));
  EXPECT_TRUE(board.winter("patriots: desert norfolk").breaks("6.6"));
}

TEST(Reset, ClearsMarkersAndCasualtiesAndHidesEveryUnit) {
  const Board board(
      "quebec: 1 village, 2 active-war-parties, 1 raid; boston: 1 active-militia, 2 propaganda; "
      "casualties: 1 regular, 1 tory, 1 continental, 1 french-regular; eligible: french; cbc: 2; "
      "crc: 2");
  EXPECT_TRUE(
      board.winter("").leaves("quebec: 1 village, 2 war-parties; boston: 1 militia; casualties: "
                              "empty; eligible: british, patriots, french, indians"));
}

}  // namespace
}  // namespace coinsim::test

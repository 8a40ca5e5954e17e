// Cards 1 to 24.
#include "liberty/board.h"

namespace coinsim::test {
namespace {

TEST(Card1, WaxhawsMassacre) {
  const Board board("virginia: 2 tories, 3 continentals, passive-support; maryland: 1 continental");
  EXPECT_TRUE(board.event(1, "british: unshaded")
                  .leaves("virginia: 2 tories, 1 continental, active-support, 2 propaganda; "
                          "casualties: 2 continentals; crc: 2"));
  EXPECT_TRUE(
      board.event(1, "french: shaded; patriots: march virginia from maryland 1 continental; dice 1")
          .leaves("maryland: empty; virginia: 1 tory, 4 continentals, 2 propaganda; casualties: 1 "
                  "tory; cbc: 1"));
}

TEST(Card2, CommonSense) {
  const Board board;
  EXPECT_TRUE(board.event(2, "indians: unshaded; british: select norfolk")
                  .leaves("norfolk: 2 regulars, 2 tories, 2 propaganda; british: 14"));
  EXPECT_TRUE(board.event(2, "patriots: shaded; select boston savannah")
                  .leaves("boston: passive-opposition, 2 propaganda; savannah: passive-opposition, "
                          "2 propaganda"));
  EXPECT_TRUE(board.event(2, "patriots: shaded; select boston boston").breaks("5.1"));
}

TEST(Card3, IllinoisCampaign) {
  const Board board(
      "treaty; northwest: 1 patriot-fort, 1 militia, 1 war-party; southwest: 1 continental, 1 "
      "french-regular, 1 village; quebec: 1 militia");
  EXPECT_TRUE(board.event(3, "indians: unshaded")
                  .leaves("northwest: 1 war-party; southwest: 1 french-regular, 1 village"));
  EXPECT_TRUE(board
                  .event(3,
                         "patriots: shaded; partisans northwest 1 war-party; done; partisans "
                         "southwest 1 village")
                  .leaves("northwest: 1 patriot-fort, 2 militia, 1 active-militia; southwest: 1 "
                          "continental, 1 french-regular, 1 active-militia"));
}

TEST(Card4, PenobscotExpedition) {
  const Board board("boston: 2 militia; georgia: 2 active-militia");
  EXPECT_TRUE(board.event(4, "british: unshaded; select boston georgia georgia")
                  .leaves("boston: 1 militia; georgia: empty; patriots: 8"));
  EXPECT_TRUE(board.event(4, "patriots: shaded; place patriot-fort militia militia militia")
                  .leaves("massachusetts: 1 patriot-fort, 3 militia"));
  EXPECT_TRUE(board.event(4, "indians: shaded; place village war-party war-party war-party")
                  .leaves("massachusetts: 1 village, 3 war-parties"));
}

TEST(Card5, LordStirling) {
  const Board board("virginia: 3 continentals; norfolk: 1 tory");
  EXPECT_TRUE(board.event(5, "british: unshaded")
                  .leaves("eligible: british, french, indians; made_ineligible: patriots"));
  EXPECT_TRUE(board
                  .event(5,
                         "patriots: shaded; march norfolk from virginia 3 continentals; select "
                         "norfolk; dice 1")
                  .leaves("virginia: empty; norfolk: 3 continentals; casualties: 1 tory; cbc: 1"));
  EXPECT_TRUE(board.event(5, "patriots: shaded; march norfolk from virginia 3 continentals")
                  .leaves("virginia: empty; norfolk: 3 continentals, 1 tory"));
}

TEST(Card6, BenedictArnold) {
  const Board board(
      "virginia: 2 patriot-forts, 3 militia; boston: 1 patriot-fort, 1 british-fort, 2 regulars, 1 "
      "tory");
  EXPECT_TRUE(
      board.event(6, "british: unshaded").leaves("virginia: 1 patriot-fort, 1 militia; crc: 1"));
  EXPECT_TRUE(
      board.event(6, "patriots: shaded; remove regular tory")
          .leaves("boston: 1 patriot-fort, 1 regular; casualties: 1 regular, 1 tory; cbc: 3"));
}

TEST(Card7, JohnPaulJones) {
  const Board board("treaty; boston: 1 blockade; west-indies: 1 squadron");
  EXPECT_TRUE(board.event(7, "british: unshaded; select west-indies")
                  .leaves("boston: empty; west-indies: 2 squadrons, 2 regulars; british: 13"));
  EXPECT_TRUE(
      board.event(7, "british: unshaded; select norfolk; count 1")
          .leaves("boston: empty; west-indies: 2 squadrons; norfolk: 1 regular; british: 13"));
  EXPECT_TRUE(board.event(7, "patriots: shaded; french: blockade norfolk")
                  .leaves("norfolk: 1 blockade; west-indies: empty; patriots: 15"));
}

TEST(Card8, CulperSpyRing) {
  const Board board("boston: 2 militia, 2 regulars; georgia: 2 militia, 2 tories");
  EXPECT_TRUE(board.event(8, "british: unshaded; select boston boston")
                  .leaves("boston: 2 active-militia, 2 regulars; georgia: 1 militia, 1 "
                          "active-militia, 2 tories"));
  EXPECT_TRUE(board.event(8, "patriots: shaded; select georgia boston boston")
                  .leaves("boston: 2 militia; georgia: 2 militia, 1 tory; casualties: 2 regulars, "
                          "1 tory; cbc: 3"));
}

TEST(Card9, VonSteuben) {
  const Board board(
      "boston: 1 regular, 1 continental; norfolk: 1 regular, 1 continental; georgia: 1 regular, 1 "
      "continental; quebec: 1 regular, 1 continental");
  EXPECT_TRUE(board
                  .event(9,
                         "british: unshaded; skirmish boston 1 continental; skirmish norfolk 1 "
                         "continental; skirmish quebec 1 continental")
                  .leaves("boston: 1 regular; norfolk: 1 regular; quebec: 1 regular; casualties: 3 "
                          "continentals; crc: 3"));
  EXPECT_TRUE(board
                  .event(9,
                         "french: shaded; patriots: skirmish boston 1 regular; skirmish norfolk 1 "
                         "regular; skirmish quebec 1 regular")
                  .leaves("boston: 1 continental; norfolk: 1 continental; quebec: 1 continental; "
                          "casualties: 3 regulars; cbc: 3"));
  EXPECT_TRUE(board
                  .event(9,
                         "patriots: shaded; skirmish boston 1 regular; skirmish norfolk 1 regular; "
                         "skirmish quebec 1 regular; skirmish georgia 1 regular")
                  .breaks("4.1"));
}

TEST(Card10, FranklinTravelsToFrance) {
  const Board board("boston: passive-support");
  EXPECT_TRUE(board.event(10, "british: unshaded; select boston norfolk")
                  .leaves("boston: active-support; norfolk: passive-support"));
  EXPECT_TRUE(board.event(10, "french: shaded").leaves("french: 13; patriots: 12"));
}

TEST(Card11, Kosciuszko) {
  const Board board(
      "boston: 2 patriot-forts; norfolk: 1 patriot-fort, 1 militia; georgia: 2 continentals; "
      "virginia: 1 militia, 1 tory");
  EXPECT_TRUE(board.event(11, "british: unshaded; patriots: select norfolk boston")
                  .leaves("boston: 1 patriot-fort; norfolk: 1 militia"));
  EXPECT_TRUE(board.event(11, "patriots: shaded; select norfolk georgia")
                  .leaves("norfolk: 2 patriot-forts; georgia: 1 continental, 1 patriot-fort"));
  EXPECT_TRUE(board.event(11, "patriots: shaded; select virginia").breaks("5.1"));
}

TEST(Card12, MarthaWashington) {
  const Board board("boston: 9 militia; georgia: 10 continentals");
  EXPECT_TRUE(
      board.event(12, "british: unshaded").leaves("boston: 8 militia; georgia: 8 continentals"));
  EXPECT_TRUE(board.event(12, "patriots: shaded").leaves("patriots: 15"));
}

TEST(Card13, OriginOfOurMisfortunes) {
  const Board board(
      "boston: 1 militia; norfolk: 1 militia; georgia: 1 militia; quebec: 1 active-militia; "
      "virginia: 1 militia; florida: 4 continentals");
  EXPECT_TRUE(
      board.event(13, "british: unshaded; indians: desert norfolk").leaves("norfolk: empty"));
  EXPECT_TRUE(
      board.event(13, "patriots: shaded; select boston norfolk georgia quebec")
          .leaves("boston: 1 militia, 1 active-militia; norfolk: 1 militia, 1 active-militia; "
                  "georgia: 1 militia, 1 active-militia; quebec: 2 active-militia"));
  EXPECT_TRUE(board.event(13, "patriots: shaded; select florida").breaks("5.1"));
}

TEST(Card14, OvermountainMen) {
  const Board board(
      "virginia: 1 war-party, 3 regulars, 3 continentals; north-carolina: 1 militia; southwest: 1 "
      "tory");
  EXPECT_TRUE(
      board
          .event(14,
                 "indians: unshaded; march north-carolina from virginia 1 war-party; faction "
                 "indians; war-path north-carolina 1 militia")
          .leaves("virginia: 3 regulars, 3 continentals; north-carolina: 1 active-war-party"));
  EXPECT_TRUE(
      board
          .event(14,
                 "indians: unshaded; scout north-carolina from virginia 1 war-party, 3 regulars; "
                 "faction british; dice 1")
          .leaves("virginia: 3 continentals; north-carolina: 1 active-war-party, 3 regulars"));
  EXPECT_TRUE(
      board.event(14, "patriots: shaded; march southwest from virginia 3 continentals; dice 1")
          .leaves("virginia: 1 war-party, 3 regulars; southwest: 3 continentals; casualties: 1 "
                  "tory; cbc: 1"));
  EXPECT_TRUE(board.event(14, "patriots: shaded; march maryland from virginia 1 continental")
                  .breaks("5.1"));
}

TEST(Card15, MorgansRifles) {
  const Board board("virginia: passive-opposition; northwest: 1 militia; maryland: 3 tories");
  EXPECT_TRUE(board.event(15, "british: unshaded").leaves("virginia: passive-support, 2 tories"));
  EXPECT_TRUE(board
                  .event(15,
                         "patriots: shaded; march maryland from northwest 1 militia; dice 1; "
                         "partisans maryland 1 tory")
                  .leaves("northwest: empty; maryland: 1 tory, 1 active-militia; casualties: 2 "
                          "tories; cbc: 2"));
  EXPECT_TRUE(
      board.event(15, "patriots: shaded; march quebec from northwest 1 militia").breaks("5.1"));
}

TEST(Card16, TheMotleyAssembly) {
  const Board board("boston: active-support");
  EXPECT_TRUE(board.event(16, "british: unshaded; select florida norfolk")
                  .leaves("florida: 1 tory; norfolk: 1 tory"));
  EXPECT_TRUE(
      board.event(16, "patriots: shaded; select boston").leaves("boston: passive-opposition"));
}

TEST(Card17, JaneMcCrea) {
  const Board board("quebec: 2 patriot-forts; virginia: 1 patriot-fort; georgia: 2 villages");
  EXPECT_TRUE(board.event(17, "indians: unshaded").leaves("quebec: 1 patriot-fort"));
  EXPECT_TRUE(board.event(17, "patriots: shaded").leaves("georgia: 1 village"));
}

TEST(Card18, SoStormy) {
  const Board board;
  EXPECT_TRUE(board.event(18, "patriots: unshaded; faction indians")
                  .leaves("eligible: british, patriots, french; made_ineligible: indians"));
  EXPECT_TRUE(board.event(18, "patriots: shaded").breaks("2.3.4"));
}

TEST(Card19, NathanHale) {
  const Board board;
  EXPECT_TRUE(board.event(19, "british: unshaded").leaves("patriots: 6"));
  EXPECT_TRUE(board.event(19, "patriots: shaded; select boston boston florida")
                  .leaves("boston: 2 militia; florida: 1 militia; patriots: 13"));
}

TEST(Card20, ContinentalMarines) {
  const Board board("boston: 3 continentals; georgia: 2 continentals");
  EXPECT_TRUE(board.event(20, "british: unshaded; patriots: select georgia georgia")
                  .leaves("boston: 1 continental; georgia: empty"));
  EXPECT_TRUE(board.event(20, "patriots: shaded").leaves("new-jersey: 4 continentals"));
}

TEST(Card21, ThomasSumter) {
  const Board board("florida: 3 continentals; georgia: 1 tory");
  EXPECT_TRUE(board.event(21, "british: unshaded; select south-carolina")
                  .leaves("south-carolina: active-support"));
  EXPECT_TRUE(board.event(21, "patriots: shaded; march georgia from florida 3 continentals; dice 1")
                  .leaves("florida: empty; georgia: 3 continentals; casualties: 1 tory; cbc: 1"));
  EXPECT_TRUE(board.event(21, "patriots: shaded; march southwest from florida 1 continental")
                  .breaks("5.1"));
}

TEST(Card22, NewburghConspiracy) {
  const Board board(
      "virginia: 3 continentals, 2 militia; boston: 4 militia, 9 tories; norfolk: 1 tory");
  EXPECT_TRUE(
      board.event(22, "british: unshaded; remove militia continental continental continental")
          .leaves("virginia: 1 militia"));
  EXPECT_TRUE(board.event(22, "patriots: shaded; french: desert norfolk")
                  .leaves("norfolk: empty; boston: 4 militia, 8 tories"));
}

TEST(Card23, FrancisMarion) {
  const Board board(
      "north-carolina: 1 militia, 1 continental, 1 patriot-fort, 5 regulars; south-carolina: 4 "
      "tories");
  EXPECT_TRUE(
      board.event(23, "indians: unshaded; send southwest")
          .leaves(
              "north-carolina: 1 patriot-fort, 5 regulars; southwest: 1 militia, 1 continental"));
  EXPECT_TRUE(board.event(23, "british: unshaded; send norfolk").breaks("5.1"));
  EXPECT_TRUE(board.event(23, "patriots: shaded")
                  .leaves("north-carolina: 1 militia, 1 continental, 1 patriot-fort, 1 regular"));
}

TEST(Card24, DeclarationOfIndependence) {
  const Board board("boston: 3 continentals; norfolk: 3 militia; georgia: 2 patriot-forts");
  EXPECT_TRUE(board.event(24, "british: unshaded")
                  .leaves("boston: 1 continental; norfolk: 1 militia; georgia: 1 patriot-fort"));
  EXPECT_TRUE(board.event(24, "patriots: shaded; select virginia virginia maryland savannah")
                  .leaves("virginia: 2 militia, 2 propaganda; maryland: 1 militia, 1 propaganda; "
                          "savannah: 1 patriot-fort"));
}

}  // namespace
}  // namespace coinsim::test

// What all Commands share: the turn's shape, the supply of pieces and the Leaders' moves.
#include "liberty/board.h"

namespace coinsim::test {
namespace {

TEST(Action, IsOneCommandOfTheFactionsOwn) {
  const Board board;
  EXPECT_TRUE(board.turn("patriots: rally boston 1 militia; march georgia")
                  .breaks("3.1: a faction executes one Command"));
  EXPECT_TRUE(
      board.turn("patriots: gather quebec 1 war-party").breaks("3.1: this faction has no such"));
  EXPECT_TRUE(board.turn("patriots: rally 1 militia").breaks("3.1: the order must name its space"));
  EXPECT_TRUE(board.turn("patriots: rally boston 1 militia; pass").breaks("2.3.4"));
}

TEST(Action, TakesOneSpecialActivityBeforeDuringOrAfterItsCommand) {
  const Board board("patriots: 1; boston: 1 militia; norfolk: 1 militia, 1 continental, 1 tory");
  EXPECT_TRUE(
      board.turn("patriots: rally georgia 1 militia; persuade boston; rally virginia 1 militia")
          .leaves("georgia: 1 militia; virginia: 1 militia; boston: 1 active-militia, 1 "
                  "propaganda; patriots: 0"));
  EXPECT_TRUE(board.turn("patriots: persuade boston; rally georgia 1 militia; persuade norfolk")
                  .breaks("4.1: a faction executes one Special Activity"));
  EXPECT_TRUE(board.turn("patriots: persuade boston; skirmish norfolk 1 tory")
                  .breaks("4.1: a faction executes one Special Activity"));
  EXPECT_TRUE(board.turn("patriots: persuade boston").breaks("4.1: a turn needs"));
  EXPECT_TRUE(board.limited("patriots: rally georgia 1 militia; persuade boston").breaks("2.3.4"));
}

TEST(Availability, AFactionWithNoneAvailableTakesItsOwnFromTheMap) {
  const Board board(
      "georgia: 15 active-militia; florida: 15 active-war-parties; quebec: 25 tories; boston: 1 "
      "regular");
  EXPECT_TRUE(board.turn("patriots: rally norfolk 1 militia")
                  .leaves("georgia: 14 active-militia; norfolk: 1 militia; patriots: 9"));
  EXPECT_TRUE(board.turn("indians: gather northwest 1 war-party")
                  .leaves("florida: 14 active-war-parties; northwest: 1 war-party"));
  EXPECT_TRUE(board.turn("british: muster boston 2 tories")
                  .leaves("quebec: 23 tories; boston: 1 regular, 2 tories; british: 9"));
  EXPECT_TRUE(board.with("georgia: 14 militia; virginia: 1 militia")
                  .turn("patriots: rally norfolk 1 militia; take virginia")
                  .leaves("virginia: empty; norfolk: 1 militia; patriots: 9"));
  EXPECT_TRUE(board.with("georgia: 14 militia")
                  .turn("patriots: rally norfolk 1 militia; take georgia")
                  .breaks("no rule asks"));
}

TEST(Availability, RegularsAndAnotherFactionsPiecesAreNeverTakenFromTheMap) {
  const Board board(
      "quebec: 20 regulars; unavailable: 3 regulars; casualties: 1 regular; georgia: 15 militia");
  EXPECT_TRUE(board.turn("british: muster boston 2 regulars").breaks("1.4.1"));
  EXPECT_TRUE(board.turn("french: mobilize new-york 1 militia").breaks("1.4.1"));
  EXPECT_TRUE(board.with("treaty; florida: 15 french-regulars")
                  .turn("french: muster georgia 1 french-regular")
                  .breaks("1.4.1"));
}

TEST(Leaders, FollowTheirOwnUnitsOnce) {
  const Board board("virginia: 2 continentals, Washington; maryland: 1 continental");
  EXPECT_TRUE(
      board.turn("patriots: march maryland from virginia 1 continental")
          .leaves("virginia: 1 continental, Washington; maryland: 2 continentals; patriots: 9"));
  EXPECT_TRUE(
      board.turn("patriots: march maryland from virginia 1 continental; leader maryland")
          .leaves("virginia: 1 continental; maryland: 2 continentals, Washington; patriots: 9"));
  EXPECT_TRUE(board.turn("patriots: march norfolk from virginia 1 continental; leader maryland")
                  .breaks("1.10"));
  EXPECT_TRUE(board
                  .turn("patriots: march maryland from virginia 1 continental; leader maryland; "
                        "march northwest from maryland 1 continental; leader northwest")
                  .breaks("no rule asks"));
}

TEST(Leaders, ComeFromAvailableWithAPlacedPiece) {
  const Board board;
  EXPECT_TRUE(board.turn("british: muster boston 1 regular; leader boston")
                  .leaves("boston: 1 regular, Gage; british: 9"));
}

TEST(Leaders, LeftAloneGoToTheirPiecesOrAvailable) {
  const Board board("virginia: 1 continental, 1 regular, Washington; boston: 1 militia");
  EXPECT_TRUE(
      board.turn("british: march georgia; skirmish virginia 1 continental; patriots: leader boston")
          .leaves("virginia: 1 regular; boston: 1 militia, Washington; casualties: 1 continental; "
                  "crc: 1; british: 9"));
  EXPECT_TRUE(
      board
          .turn(
              "british: march georgia; skirmish virginia 1 continental; patriots: leader available")
          .leaves("virginia: 1 regular; casualties: 1 continental; crc: 1; british: 9"));
  EXPECT_TRUE(
      board
          .turn("british: march georgia; skirmish virginia 1 continental; patriots: leader georgia")
          .breaks("1.10"));
}

}  // namespace
}  // namespace coinsim::test

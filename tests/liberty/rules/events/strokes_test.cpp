// Cards 105 to 109: what the Brilliant Strokes and the Treaty of Alliance do.
#include "liberty/board.h"

namespace coinsim::test {
namespace {

TEST(Card105, PatriotsGetTwoFreeLimitedCommandsAndASpecialActivity) {
  const Board board(
      "patriots: 0; virginia: 3 continentals, Washington; norfolk: 2 tories; eligible: patriots");
  EXPECT_TRUE(board
                  .stroke("patriots: march norfolk from virginia 3 continentals; leader norfolk; "
                          "then; skirmish norfolk 1 tory; battle norfolk; dice 1")
                  .leaves("virginia: empty; norfolk: 3 continentals, Washington; casualties: 2 "
                          "tories; cbc: 2; brilliant_strokes: british, french, indians; eligible: "
                          "british, patriots, french, indians"));
  EXPECT_TRUE(
      board.stroke("patriots: rally virginia 1 militia; rally boston 1 militia").breaks("2.3.5"));
  EXPECT_TRUE(board.stroke("patriots: rally virginia; then; rally boston; then").breaks("2.3.8"));
  EXPECT_TRUE(board.stroke("patriots: rally boston; then; rally georgia").breaks("1.10"));
}

TEST(Card106, BritishStillPayForRewardLoyalty) {
  const Board board("british: 2; boston: 1 regular, Howe");
  EXPECT_TRUE(board
                  .stroke("british: muster boston 2 tories; reward boston 2; then; garrison "
                          "norfolk from boston 1 regular; naval-pressure; dice 3")
                  .leaves("boston: 2 tories, Howe, active-support; norfolk: 1 regular; british: 3; "
                          "brilliant_strokes: patriots, french, indians"));
  EXPECT_TRUE(board.with("british: 0")
                  .stroke("british: muster boston 2 tories; reward boston 1")
                  .breaks("3.1: there are too few"));
  EXPECT_TRUE(board.stroke("british: naval-pressure; dice 1; march boston; then; naval-pressure")
                  .breaks("4.1"));
}

TEST(Card107, FrenchPayNothingButTheirHortalez) {
  const Board board("treaty; boston: 1 french-regular, Rochambeau");
  EXPECT_TRUE(
      board
          .stroke("french: muster boston 4 french-regulars; build boston 2 french-regulars; then; "
                  "hortalez 3; prepare squadron")
          .leaves("boston: 3 french-regulars, 1 patriot-fort, Rochambeau; west-indies: 1 squadron; "
                  "french: 7; patriots: 14; brilliant_strokes: british, patriots, indians"));
}

TEST(Card108, IndiansScoutAndRaidAtNoCostToEitherAlly) {
  const Board board(
      "indians: 0; british: 0; quebec: 2 war-parties, 1 regular, Brant; new-york: "
      "passive-opposition");
  EXPECT_TRUE(board
                  .stroke("indians: scout new-york from quebec 1 war-party, 1 regular; then; raid "
                          "new-york from quebec 1 war-party; leader new-york; plunder new-york")
                  .leaves("quebec: empty; new-york: 1 active-war-party, 1 regular, 1 raid, Brant; "
                          "indians: 2; patriots: 8; brilliant_strokes: british, patriots, french"));
}

TEST(Card109, TreatyMustersRochambeauRaisesFniAndSendsBothSidesToTheWestIndies) {
  const Board board(
      "cbc: 1; french: 0; boston: 1 militia; west-indies: 2 squadrons; unavailable: 2 "
      "french-regulars, 5 regulars; eligible: french");
  EXPECT_TRUE(
      board
          .cards(
              "card 1; french: treaty; french: muster boston 4 french-regulars; blockade norfolk")
          .leaves("treaty; boston: 1 militia, 4 french-regulars, Rochambeau; norfolk: 1 blockade; "
                  "west-indies: 1 squadron, 3 french-regulars, 3 regulars; unavailable: 2 "
                  "regulars; eligible: british, patriots, french, indians"));
}

}  // namespace
}  // namespace coinsim::test

// Who acts on a card (2.3). Card 1 runs Patriots, British, French, Indians, as do 2 and 3.
#include "liberty/board.h"

namespace coinsim::test {
namespace {

TEST(Eligibility, TheFirstTwoToActSitOutTheNextCard) {
  const Board board;
  EXPECT_TRUE(board.cards("card 1; patriots: march boston; british: march boston")
                  .leaves("patriots: 9; british: 9; eligible: french, indians"));
  EXPECT_TRUE(board
                  .cards("card 1; patriots: march boston; british: march boston; card 2; french: "
                         "hortalez 1; indians: gather quebec")
                  .leaves("patriots: 11; british: 9; french: 9; eligible: british, patriots"));
  EXPECT_TRUE(board.cards("card 1; patriots: march boston; british: march boston; french: pass")
                  .breaks("2.3.4: the French have no action"));
  EXPECT_TRUE(board.cards("card 1; british: pass").breaks("2.3.2: the Patriots are to act"));
  EXPECT_TRUE(board.with("eligible: french, indians")
                  .cards("card 1; patriots: pass")
                  .breaks("2.3.2: the French are to act"));
}

TEST(Eligibility, PassingPaysAndKeepsAFactionEligible) {
  const Board board;
  EXPECT_TRUE(board.cards("card 1; patriots: pass; british: pass; french: pass; indians: pass")
                  .leaves("patriots: 11; british: 12; french: 12; indians: 11"));
  EXPECT_TRUE(
      board
          .cards(
              "card 1; patriots: march boston; british: pass; french: pass; indians: gather quebec")
          .leaves("patriots: 9; british: 12; french: 12; eligible: british, french"));
  // The next in line becomes 1st Eligible, with every option.
  EXPECT_TRUE(board
                  .cards("card 1; patriots: pass; british: march boston; march norfolk; french: "
                         "pass; indians: pass")
                  .leaves("patriots: 11; british: 8; french: 12; indians: 11; eligible: patriots, "
                          "french, indians"));
}

TEST(SecondEligible, AfterACommandOnlyHasALimitedCommand) {
  const Board board;
  EXPECT_TRUE(board.cards("card 56; french: hortalez 1; patriots: march boston; march norfolk")
                  .breaks("2.3.5"));
  EXPECT_TRUE(board.cards("card 56; french: hortalez 1; patriots: shaded").breaks("2.3.4"));
}

TEST(SecondEligible, AfterASpecialActivityHasALimitedCommandOrTheEvent) {
  const Board board;
  EXPECT_TRUE(board.cards("card 56; french: hortalez 1; prepare resources; patriots: shaded")
                  .leaves("french: 11; patriots: 15; eligible: british, indians"));
  EXPECT_TRUE(board
                  .cards("card 56; french: hortalez 1; prepare resources; patriots: march boston; "
                         "march norfolk")
                  .breaks("2.3.5"));
}

TEST(SecondEligible, AfterTheEventHasAFullCommandAndSpecialActivity) {
  const Board board("boston: 1 militia");
  EXPECT_TRUE(
      board
          .cards("card 56; french: shaded; patriots: march georgia; march norfolk; persuade boston")
          .leaves(
              "boston: 1 active-militia, 1 propaganda; patriots: 12; eligible: british, indians"));
  EXPECT_TRUE(board.cards("card 56; french: shaded; patriots: shaded").breaks("2.3.4"));
}

TEST(Eligibility, AnEventCanBarAFactionFromThisCardAndTheNext) {
  const Board board;
  EXPECT_TRUE(board.cards("card 61; french: unshaded; british: pass; indians: pass")
                  .leaves("british: 12; indians: 11; eligible: british, indians"));
  EXPECT_TRUE(board
                  .cards("card 61; french: unshaded; british: pass; indians: pass; card 2; "
                         "british: pass; indians: pass")
                  .leaves("british: 14; indians: 12"));
}

TEST(Eligibility, AnEventCanKeepItsFactionEligible) {
  const Board board;
  EXPECT_TRUE(board.cards("card 87; indians: unshaded; british: march boston")
                  .leaves("british: 9; eligible: patriots, french, indians"));
}

TEST(Eligibility, AFreeCommandCostsAnotherFactionNoEligibility) {
  const Board board;
  EXPECT_TRUE(
      board
          .cards("card 84; indians: pass; british: unshaded; indians: gather georgia 1 war-party; "
                 "patriots: march boston")
          .leaves("georgia: 1 war-party; indians: 11; patriots: 9; eligible: french, indians"));
}

TEST(BrilliantStroke, CancelsTheCardAndMakesEveryoneEligible) {
  const Board board("quebec: 1 war-party, Brant; eligible: patriots, indians");
  EXPECT_TRUE(board.cards("card 1; indians: stroke; indians: gather quebec 1 war-party")
                  .leaves("quebec: 2 war-parties, Brant; brilliant_strokes: british, patriots, "
                          "french; eligible: british, patriots, french, indians"));
  EXPECT_TRUE(board.cards("card 1; indians: stroke; indians: gather quebec; patriots: pass")
                  .breaks("2.3.4"));
}

TEST(BrilliantStroke, NeedsTheCardEligibilityALeaderAndAnUntouchedEvent) {
  const Board board("quebec: 1 war-party, Brant");
  EXPECT_TRUE(
      board.with("brilliant_strokes: british").cards("card 1; indians: stroke").breaks("2.3.8"));
  EXPECT_TRUE(board.with("eligible: patriots").cards("card 1; indians: stroke").breaks("2.3.8"));
  EXPECT_TRUE(board.cards("card 1; british: stroke").breaks("2.3.8"));
  EXPECT_TRUE(board.cards("card 1; patriots: pass; indians: stroke").breaks("2.3.8"));
}

TEST(BrilliantStroke, IsTrumpedInOrderAndThenReturned) {
  const Board board(
      "treaty; boston: 1 militia, Washington; norfolk: 1 tory, Gage; savannah: 1 french-regular, "
      "Rochambeau; quebec: 1 village, Brant");
  EXPECT_TRUE(board.cards("card 1; patriots: stroke; british: stroke; british: march norfolk")
                  .leaves("brilliant_strokes: patriots, french, indians"));
  EXPECT_TRUE(board.cards("card 1; british: stroke; french: stroke; french: muster savannah")
                  .leaves("brilliant_strokes: british, patriots, indians"));
  EXPECT_TRUE(board.cards("card 1; french: stroke; indians: stroke; indians: gather quebec")
                  .leaves("brilliant_strokes: british, patriots, french"));
  EXPECT_TRUE(board.cards("card 1; british: stroke; patriots: stroke; patriots: rally boston")
                  .breaks("2.3.8"));
  EXPECT_TRUE(board.cards("card 1; indians: stroke; french: stroke; french: muster savannah")
                  .breaks("2.3.8"));
}

TEST(Treaty, NeedsPreparationsAboveFifteenAndEligibleFrench) {
  const Board board("unavailable: 3 french-regulars; west-indies: 1 squadron; cbc: 3");
  EXPECT_TRUE(board.cards("card 1; french: treaty; blockade boston")
                  .leaves("treaty; boston: 1 blockade; west-indies: 3 french-regulars, 3 regulars; "
                          "unavailable: empty"));
  EXPECT_TRUE(board.with("cbc: 2").cards("card 1; french: treaty").breaks("2.3.9"));
  EXPECT_TRUE(board.with("eligible: british").cards("card 1; french: treaty").breaks("2.3.9"));
  EXPECT_TRUE(board.cards("card 1; patriots: march boston; french: treaty").breaks("2.3.9"));
  EXPECT_TRUE(board.with("treaty").cards("card 1; french: treaty").breaks("2.3.9"));
}

TEST(Treaty, TrumpsEveryStroke) {
  const Board board("cbc: 1; quebec: 1 village, Brant");
  EXPECT_TRUE(board.cards("card 1; indians: stroke; french: treaty")
                  .leaves("treaty; west-indies: 3 french-regulars, 3 regulars"));
}

}  // namespace
}  // namespace coinsim::test

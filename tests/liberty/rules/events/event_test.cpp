// What holds for every Event (5.1).
#include "liberty/board.h"

namespace coinsim::test {
namespace {

TEST(Events, KeepResourcesBetweenZeroAndFifty) {
  const Board board("british: 47; patriots: 1");
  EXPECT_TRUE(board.event(45, "british: unshaded").leaves("british: 50"));
  EXPECT_TRUE(board.event(19, "british: unshaded").leaves("patriots: 0"));
}

TEST(Events, LandNoFrenchAndIgnoreTheSeaBeforeTheTreaty) {
  const Board board("west-indies: 2 squadrons; boston: 4 regulars");
  EXPECT_TRUE(
      board.event(85, "french: shaded; place militia militia").leaves("southwest: 2 militia"));
  EXPECT_TRUE(board.event(40, "french: shaded").leaves(""));
  EXPECT_TRUE(board.event(55, "french: shaded").leaves(""));
}

TEST(Events, KeepTheStackingLimit) {
  const Board board("georgia: 2 patriot-forts");
  EXPECT_TRUE(board.event(81, "indians: unshaded; select georgia")
                  .leaves("georgia: 2 patriot-forts, 2 war-parties, 1 raid"));
}

TEST(Events, RemoveWhatTheyCannotReplace) {
  const Board board("virginia: 2 militia; unavailable: 24 tories");
  EXPECT_TRUE(board.event(28, "british: unshaded").leaves("virginia: 1 tory"));
}

TEST(Events, PlaceWhatIsAvailableAndLetTheOwnerTakeMore) {
  const Board board("georgia: 14 militia");
  EXPECT_TRUE(board.event(38, "french: shaded; place militia").leaves("new-york: 1 militia"));
  EXPECT_TRUE(board.event(38, "patriots: shaded; place militia").leaves("new-york: 1 militia"));
  EXPECT_TRUE(board.event(38, "patriots: shaded; place militia; take georgia georgia")
                  .leaves("new-york: 3 militia; georgia: 12 militia"));
}

TEST(Events, MustBeCarriedOutWhereTheyCan) {
  const Board board("boston: active-support");
  EXPECT_TRUE(board.event(10, "british: unshaded; select boston").breaks("5.1"));
  EXPECT_TRUE(board.event(10, "british: unshaded; select norfolk none").breaks("5.1"));
}

TEST(Events, MayLeaveAFreeMarchUnusedAndStillBattle) {
  const Board board("georgia: 3 continentals, 1 tory");
  EXPECT_TRUE(board.event(21, "patriots: shaded; select georgia; dice 1")
                  .leaves("georgia: 3 continentals; casualties: 1 tory; cbc: 1"));
  EXPECT_TRUE(board.event(21, "patriots: shaded; march georgia").breaks("3.6.4"));
}

TEST(Events, ChargeNeitherAllyForAFreeCommand) {
  const Board board(
      "treaty; available: Lauzun; french: 0; patriots: 0; florida: 2 continentals, 1 "
      "french-regular; georgia: 1 tory");
  EXPECT_TRUE(board
                  .event(21,
                         "patriots: shaded; march georgia from florida 2 continentals, 1 "
                         "french-regular; dice 1")
                  .leaves("florida: empty; georgia: 2 continentals, 1 french-regular; casualties: "
                          "1 tory; cbc: 1"));
  EXPECT_TRUE(board
                  .event(21,
                         "patriots: shaded; march georgia from florida 2 continentals, 1 "
                         "french-regular; ally no")
                  .leaves("florida: empty; georgia: 2 continentals, 1 french-regular, 1 tory"));
}

}  // namespace
}  // namespace coinsim::test

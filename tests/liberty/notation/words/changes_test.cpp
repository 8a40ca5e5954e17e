#include "coinsim/liberty/notation/words/changes.h"

#include <gmock/gmock.h>

namespace coinsim::liberty {
namespace {

using enum Piece;
using enum Space;
using testing::Contains;
using testing::ElementsAre;

class Changes : public testing::Test {
 protected:
  Changes() { before.treaty = true; }

  void start_with(Piece piece, int number, Space space) {
    before.move(piece, number, available, space);
  }
  State& edit() { return after = before; }
  std::vector<std::string> lines() const { return changes(before, after); }

  State before = empty_board();
  State after;
};

TEST_F(Changes, NoneBetweenEqualBoards) {
  edit();
  EXPECT_THAT(lines(), ElementsAre());
  EXPECT_EQ(changes_in_brief(before, after), "no change");
}

TEST_F(Changes, PiecesAndControl) {
  start_with(underground_militia, 4, new_jersey);
  edit().move(underground_militia, 4, new_jersey, available);
  after.move(tory, 8, available, new_jersey);
  after.resources[Faction::british] = 3;
  EXPECT_THAT(
      lines(),
      ElementsAre("New Jersey: remove 4 Militia, place 8 Tories; now British Control",
                  "Available: take out 8 Tories, put in 4 Militia", "British Resources: 0 to 3"));
  EXPECT_EQ(changes_in_brief(before, after),
            "New Jersey +8 Tories -4 Militia; British Resources +3");
  EXPECT_EQ(changes_in_brief(before, after, 45), "New Jersey +8 Tories -4 Militia; 1 more");
}

TEST_F(Changes, AFlipIsToldAsAFlip) {
  start_with(underground_militia, 3, virginia);
  start_with(active_war_party, 1, virginia);
  edit().flip(underground_militia, 2, virginia);
  after.flip(active_war_party, 1, virginia);
  EXPECT_THAT(lines(),
              ElementsAre("Virginia: flip 1 War Party to Underground and 2 Militia to Active"));
  EXPECT_EQ(changes_in_brief(before, after), "Virginia 1 War Party Underground 2 Militia Active");
}

TEST_F(Changes, TheFaceIsNamedWhereThereIsAChoice) {
  start_with(underground_militia, 3, georgia);
  start_with(active_militia, 1, georgia);
  edit().move(underground_militia, 1, georgia, florida);
  after.flip(underground_militia, 1, georgia);
  EXPECT_THAT(lines(),
              ElementsAre("Georgia: remove 1 Underground Militia, flip 1 Militia to Active",
                          "Florida: place 1 Underground Militia; now Rebellion Control"));
}

TEST_F(Changes, CasualtiesAndSupport) {
  start_with(british_regular, 2, virginia);
  before.shift(virginia, 1, Level::active_support);
  edit().move(british_regular, 2, virginia, casualties);
  after.cbc = 2;
  after.shift(virginia, 3, Level::active_opposition);
  after.propaganda[virginia] = 2;
  after.raids[virginia] = 1;
  EXPECT_THAT(lines(),
              ElementsAre("Virginia: remove 2 British Regulars, place 2 Propaganda markers and 1 "
                          "Raid marker; now Active Opposition and Uncontrolled",
                          "Casualties: put in 2 British Regulars", "Total Support: 2 to 0",
                          "Total Opposition: 0 to 4", "CBC: 0 to 2"));
}

TEST_F(Changes, TheFrenchEnterTheWar) {
  before.treaty = false;
  before.squadrons[west_indies] = 1;
  edit().treaty = true;
  after.squadrons[west_indies] = 0;
  after.squadrons[boston] = 1;
  after.leader_space[Faction::french] = boston;
  EXPECT_THAT(lines(), ElementsAre("Boston: place 1 Blockade", "West Indies: remove 1 Squadron",
                                   "Rochambeau: move from Available to Boston", "FNI: 0 to 1",
                                   "Treaty of Alliance: played"));
}

TEST_F(Changes, PreparationsCountOnlyBeforeTheTreaty) {
  start_with(french_regular, 15, unavailable);
  before.squadrons[west_indies] = 0;
  edit().move(french_regular, 3, unavailable, available);
  EXPECT_THAT(lines(), ElementsAre("Available: put in 3 French Regulars",
                                   "Unavailable: take out 3 French Regulars"));
  before.treaty = after.treaty = false;
  EXPECT_THAT(lines(), Contains("French Preparations: 0 to 3"));
}

TEST_F(Changes, LeadersAndStrokes) {
  before.leader_space[Faction::british] = boston;
  edit().leader[Faction::british] = Leader::howe;
  after.brilliant_strokes -= Faction::indians;
  EXPECT_THAT(lines(), ElementsAre("Howe: replaces Gage in Boston",
                                   "Brilliant Stroke of the Indians: played"));
  after.leader_space[Faction::british] = norfolk;
  EXPECT_THAT(lines(), Contains("Howe: replaces Gage in Boston, and moves to Norfolk"));
}

}  // namespace
}  // namespace coinsim::liberty

// The tutorial in GMT's Playbook. Every figure is the Playbook's own, but for the last Support.
#include <gtest/gtest.h>

#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/victory.h"
#include "liberty/board.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

Replay tutorial() {
  return replay(load_record(test::source_path("scenarios/examples/playbook-1776.game")));
}

TEST(Playbook, TracksAgreeAfterEveryCard) {
  // Card; Support, Opposition; CBC, CRC; FNI; British, Patriot, French and Indian Resources.
  const std::vector<std::array<int, 10>> expected{
      {56, 3, 5, 1, 3, 0, 5, 4, 3, 0},
      {84, 7, 5, 1, 3, 0, 2, 4, 3, 0},
      {41, 3, 7, 1, 3, 0, 2, 4, 5, 0},
      {49, 5, 7, 4, 7, 0, 1, 4, 5, 0},
      {33, 5, 5, 4, 7, 0, 1, 7, 5, 0},
      {92, 5, 5, 4, 7, 0, 0, 7, 4, 0},
      {24, 5, 5, 4, 7, 0, 0, 7, 4, 1},
      {86, 3, 5, 4, 7, 1, 0, 7, 4, 1},
      {35, 3, 5, 4, 7, 2, 2, 6, 3, 1},
      // The Playbook prints Support 4, having counted New York's two shifts at Population 1.
      {101, 6, 20, 6, 8, 1, 3, 0, 13, 2}};
  std::vector<std::array<int, 10>> found;
  for (const auto& [card, after, summary] : tutorial().cards) {
    const auto& purse = after.resources.values;
    found.push_back({number_of(card), after.total_support(), after.total_opposition(), after.cbc,
                     after.crc, after.fni(), purse[0], purse[1], purse[2], purse[3]});
  }
  EXPECT_EQ(found, expected);
}

TEST(Playbook, FrenchPreparationsRiseToTwentyOne) {
  const Replay played = tutorial();
  for (int turn = 0; const int preparations : {12, 12, 12, 20, 20, 21, 21}) {
    EXPECT_EQ(played.cards[turn++].after.french_preparations(), preparations);
  }
}

TEST(Playbook, NobodyPassesTheVictoryCheck) {
  const Replay played = tutorial();
  EXPECT_EQ(score_of(played.cards[8].after), (Score{3, 5, 4, 7, 3, 3, true}));
  EXPECT_FALSE(played.ending);
}

TEST(Playbook, TheBoardAtTheEndIsTheOneThatItsMovesGive) {
  const test::Played played{.after = tutorial().end};
  EXPECT_TRUE(played.leaves(
      "treaty; cbc: 6; crc: 8; british: 3; patriots: 0; french: 13; indians: 2;"
      "unavailable: empty; west-indies: 2 french-regulars, 2 squadrons;"
      "quebec-city: 1 regular, 1 tory, active-support; boston: active-opposition;"
      "new-york-city: 3 regulars, 1 british-fort, passive-support, 1 blockade;"
      "philadelphia: 5 regulars, 1 militia;"
      "charles-town: 2 continentals, 1 patriot-fort, active-opposition;"
      "massachusetts: 5 militia, 1 patriot-fort, active-opposition, Washington;"
      "connecticut: 1 militia, active-opposition;"
      "new-york: 5 regulars, 3 tories, active-support, Howe;"
      "north-carolina: 1 militia, 1 patriot-fort, active-opposition;"
      "south-carolina: 4 continentals, 4 french-regulars, active-opposition, Lauzun;"
      "georgia: 1 militia; northwest: 1 war-party; southwest: 4 war-parties, 1 village, Brant;"
      "quebec: 1 regular, 1 tory, 1 british-fort, 3 war-parties, 1 village, 1 militia;"
      "florida: 1 regular, 1 british-fort, 1 village"));
}

}  // namespace
}  // namespace coinsim::liberty

// The non-player Indians (8.7).
#include "liberty/players/non_player/solo_table.h"

namespace coinsim::liberty::bot_test {
namespace {

using IndianBot = SoloTable;

TEST_F(IndianBot, RaidsWhenSupportAndADieAreAtMostOpposition) {
  put(virginia, {{underground_war_party, 1}}, passive_opposition);
  const State before = state;
  EXPECT_THAT(turn(indians, {2}), ElementsAre("raid virginia", "plunder virginia"));
  state = before;
  EXPECT_THAT(turn(indians, {3}).front(), StartsWith("gather"));
}

TEST_F(IndianBot, RaidsFirstWherePlunderCanFollowAndLeavesAVillageItsLastWarParty) {
  put(southwest, {{village, 1}, {underground_war_party, 2}});
  put(virginia, {{continental, 1}}, passive_opposition);
  put(georgia, {}, passive_opposition);
  EXPECT_THAT(box(indians, {Verb::raid, Verb::plunder}),
              ElementsAre("raid georgia from southwest 1 war-party", "plunder georgia"));
}

TEST_F(IndianBot, DraggingCanoeRaidsTwoSpacesAway) {
  put(florida, {{underground_war_party, 2}});
  put(virginia, {}, passive_opposition);
  EXPECT_THAT(box(indians, Verb::raid), ElementsAre("pass"));
  lead(Leader::dragging_canoe, florida);
  EXPECT_THAT(box(indians, Verb::raid), ElementsAre("raid virginia from florida 1 war-party"));
}

TEST_F(IndianBot, PlundersInMidRaidToPayForMore) {
  state.resources[indians] = 1;
  put(virginia, {{underground_war_party, 1}}, passive_opposition);
  put(georgia, {{underground_war_party, 1}}, passive_opposition);
  EXPECT_THAT(box(indians, {Verb::raid, Verb::plunder}),
              ElementsAre("raid virginia", "plunder virginia", "raid georgia"));
}

TEST_F(IndianBot, GathersForTwoVillagesAndCornplanterNeedsOnlyTwoWarParties) {
  put(florida, {{underground_war_party, 3}});
  put(quebec, {{underground_war_party, 2}});
  lead(Leader::cornplanter, quebec);
  leave_available(underground_war_party, 0);
  const Orders orders = turn(indians);
  EXPECT_EQ(orders.at(0), "build quebec 1 war-party");
  EXPECT_EQ(orders.at(1), "build florida 2 war-parties");
}

TEST_F(IndianBot, GathersAtVillagesWithEnemiesAndThenTowardNewOnes) {
  put(florida, {{village, 2}, {underground_war_party, 1}, {continental, 1}});
  put(quebec, {{village, 2}});
  put(georgia, {{underground_war_party, 2}});
  put(virginia, {{underground_war_party, 1}});
  EXPECT_THAT(box(indians, Verb::gather),
              ElementsAre("gather florida 3 war-parties", "gather quebec 3 war-parties",
                          "gather georgia 1 war-party", "gather virginia 1 war-party"));
}

TEST_F(IndianBot, GathersInOneReserveAndTradesWithNoResources) {
  state.resources = {};
  put(florida, {{village, 1}});
  EXPECT_THAT(turn(indians), ElementsAre("gather florida 2 war-parties", "trade florida"));
}

TEST_F(IndianBot, MarchesFreeFromTheReservesAfterSpendingItsLastResource) {
  state.resources[indians] = 1;
  leave_available(village, 0);
  put(new_jersey, {{underground_war_party, 1}});
  put(pennsylvania, {{continental, 1}});
  put(florida, {{underground_war_party, 1}});
  put(georgia, {{continental, 1}});
  EXPECT_THAT(box(indians, Verb::march),
              ElementsAre("march pennsylvania from new-jersey 1 war-party",
                          "march georgia from florida 1 war-party"));
}

TEST_F(IndianBot, MarchesWhenTheBritishCannotPayForAScout) {
  put(georgia, {{underground_war_party, 2}, {british_regular, 4}});
  put(south_carolina, {{patriot_fort, 1}});
  leave_available(underground_war_party, 0);
  const State before = state;
  EXPECT_THAT(turn(indians),
              ElementsAre("scout south-carolina from georgia 3 regulars, 1 war-party",
                          "skirmish south-carolina 1 patriot-fort"));
  state = before;
  state.resources[british] = 0;
  EXPECT_THAT(turn(indians).front(), StartsWith("march south-carolina"));
}

TEST_F(IndianBot, WarPathTakesAFortBeforeTheMostUnits) {
  put(virginia, {{underground_war_party, 2}, {patriot_fort, 1}}, active_opposition);
  put(georgia, {{underground_war_party, 2}, {continental, 2}}, active_opposition);
  EXPECT_EQ(box(indians, {Verb::gather, Verb::war_path}).back(),
            "war-path virginia 1 patriot-fort");
}

TEST_F(IndianBot, DefendsOnlyAVillageAndKeepsOneWarPartyHidden) {
  put(quebec, {{underground_war_party, 3}});
  EXPECT_EQ(number(indians, Topic::activate, 3, {}, {quebec, royalist_pieces}), 0);
  put(quebec, {{village, 1}});
  EXPECT_EQ(number(indians, Topic::activate, 3, {}, {quebec, royalist_pieces}), 2);
}

TEST_F(IndianBot, RaidFavoursPlunderOnlyWhenItWillPlunder) {
  put(georgia, {{underground_war_party, 1}}, active_opposition);
  put(virginia, {{underground_war_party, 1}, {underground_militia, 2}}, active_opposition);
  const State before = state;
  EXPECT_EQ(box(indians, {Verb::raid, Verb::plunder}).front(), "raid georgia");
  state = before;
  state.resources[patriots] = 0;
  EXPECT_EQ(box(indians, {Verb::raid, Verb::plunder}).front(), "raid virginia");
}

}  // namespace
}  // namespace coinsim::liberty::bot_test

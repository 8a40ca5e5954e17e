// The non-player Patriots (8.5).
#include "liberty/players/non_player/solo_table.h"

namespace coinsim::liberty::bot_test {
namespace {

using PatriotBot = SoloTable;

TEST_F(PatriotBot, BattlesWithWashingtonFirstAndPersuadesWhenBroke) {
  state.resources[patriots] = 1;
  put(georgia, {{continental, 5}, {tory, 1}});
  put(virginia, {{continental, 5}, {tory, 1}});
  put(boston, {{underground_militia, 1}});
  lead(Leader::washington, georgia);
  EXPECT_THAT(turn(patriots), ElementsAre("battle georgia", "persuade boston"));
}

// The flowchart can be read as asking for an Active enemy. The text of 8.5.1 asks for any.
TEST_F(PatriotBot, BattlesEvenWhereEveryRoyalistIsUnderground) {
  put(virginia, {{continental, 2}, {underground_war_party, 1}});
  EXPECT_EQ(turn(patriots).front(), "battle virginia");
}

TEST_F(PatriotBot, RalliesWhenADieIsOverTheUndergroundMilitia) {
  put(virginia, {{underground_militia, 3}});
  const State before = state;
  EXPECT_THAT(turn(patriots, {4}).front(), StartsWith("rally"));
  state = before;
  EXPECT_EQ(turn(patriots, {3}).front(), "rabble-rouse virginia");
}

TEST_F(PatriotBot, BuildsFortsInCitiesFirst) {
  put(virginia, {{underground_militia, 4}});
  put(boston, {{underground_militia, 4}});
  leave_available(patriot_fort, 1);
  EXPECT_EQ(turn(patriots).front(), "build boston 2 militia");
}

TEST_F(PatriotBot, RallyFillsABareFortAndPromotesAllButOneMilitia) {
  put(boston, {{patriot_fort, 1}});
  put(virginia, {{patriot_fort, 1}, {underground_militia, 1}});
  put(georgia, {{continental, 2}});
  EXPECT_THAT(box(patriots, Verb::rally),
              ElementsAre("rally boston 2 militia", "rally virginia 3 militia",
                          "promote virginia 3 militia", "rally georgia 1 militia",
                          "rally new-york-city 1 militia"));
}

TEST_F(PatriotBot, RallyHidesMilitiaAtAFortWithoutLosingControl) {
  put(boston, {{patriot_fort, 1}, {continental, 1}});
  put(massachusetts, {{active_militia, 3}});
  leave_available(underground_militia, 0);
  EXPECT_THAT(box(patriots, Verb::rally),
              ElementsAre("regroup boston from massachusetts 2 active-militia"));
}

TEST_F(PatriotBot, RabbleRousesActiveSupportFirstAndPersuadesToGoOn) {
  state.resources[patriots] = 1;
  put(georgia, {{underground_militia, 1}, {tory, 1}}, active_support);
  put(virginia, {{underground_militia, 1}});
  put(boston, {{continental, 1}});
  EXPECT_THAT(box(patriots, {Verb::rabble_rouse, Verb::persuade}),
              ElementsAre("rabble-rouse georgia", "persuade virginia", "rabble-rouse virginia"));
}

TEST_F(PatriotBot, MarchesToVillagesFirstWhenNothingCanBeRoused) {
  put(georgia, {{continental, 3}, {underground_militia, 1}}, active_opposition);
  put(florida, {{village, 1}});
  leave_available(patriot_fort, 0);
  EXPECT_EQ(turn(patriots, {1}).front(), "march florida from georgia 3 continentals");
}

TEST_F(PatriotBot, PartisansTakeAVillageThenWarPartiesThenBritish) {
  put(boston, {{continental, 1}});
  put(quebec, {{underground_militia, 2}, {tory, 2}});
  put(florida, {{underground_militia, 1}, {active_war_party, 1}});
  put(northwest, {{underground_militia, 2}, {village, 1}});
  const auto strike = [&] { return box(patriots, {Verb::rabble_rouse, Verb::partisans}).back(); };
  for (const char* order : {"partisans northwest 1 village", "partisans florida 1 active-war-party",
                            "partisans quebec 2 tories"}) {
    state.levels[boston] = 0;
    EXPECT_EQ(strike(), order);
  }
}

TEST_F(PatriotBot, SkirmishesFirstForAFort) {
  put(boston, {{continental, 2}, {british_fort, 1}});
  put(virginia, {{continental, 2}, {tory, 2}});
  EXPECT_EQ(box(patriots, {Verb::rabble_rouse, Verb::skirmish}).back(),
            "skirmish boston 1 british-fort");
}

TEST_F(PatriotBot, TheWestIndiesDoesNotLeadToTheBattleBox) {
  blockade({});
  put(west_indies, {{french_regular, 2}, {british_regular, 1}});
  put(virginia, {{underground_militia, 3}});
  EXPECT_EQ(turn(patriots, {1}).front(), "rabble-rouse virginia");
}

TEST_F(PatriotBot, AMarchLeavesAnUndergroundMilitiaAtAFortWithNoActiveUnit) {
  put(georgia, {{underground_militia, 3}, {patriot_fort, 1}}, active_opposition);
  box(patriots, Verb::march);
  EXPECT_EQ(state.count(militia, georgia), 1);
}

}  // namespace
}  // namespace coinsim::liberty::bot_test

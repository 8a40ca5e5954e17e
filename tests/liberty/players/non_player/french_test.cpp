// The non-player French (8.6).
#include "liberty/players/non_player/solo_table.h"

namespace coinsim::liberty::bot_test {
namespace {

using FrenchBot = SoloTable;

TEST_F(FrenchBot, FundsThePatriotsWhenADieIsOverTheirResources) {
  state.resources[patriots] = 1;
  state.squadrons = Counts(SpaceSet{unavailable});
  EXPECT_THAT(turn(french, {2, 3}), ElementsAre("hortalez 3", "prepare squadron"));
  EXPECT_EQ(state.resources[patriots], 5);
}

TEST_F(FrenchBot, MobilizesToAddTheMostControlAndThenPreparesRegulars) {
  state.squadrons = {};
  state.move(french_regular, 5, available, unavailable);
  put(massachusetts, {{continental, 3}});
  EXPECT_THAT(turn(french),
              ElementsAre("mobilize new-york 2 militia", "prepare 3 french-regulars"));
}

TEST_F(FrenchBot, MobilizesAContinentalWhenNoMilitiaIsAvailable) {
  leave_available(underground_militia, 0);
  put(new_york, {{tory, 1}});
  EXPECT_EQ(turn(french).front(), "mobilize massachusetts 1 continental");
}

TEST_F(FrenchBot, MustersWithContinentals) {
  blockade({});
  put(boston, {{underground_militia, 1}});
  put(georgia, {{continental, 1}});
  put(norfolk, {}, passive_support);
  EXPECT_THAT(turn(french), ElementsAre("muster georgia 4 french-regulars", "naval-pressure"));
  EXPECT_EQ(state.blockaded(), norfolk);
}

TEST_F(FrenchBot, MustersItsLastThreeRegularsInTheWestIndies) {
  blockade({});
  put(georgia, {{continental, 1}});
  leave_available(french_regular, 3);
  EXPECT_EQ(turn(french, {2}).front(), "muster west-indies 3 french-regulars");
}

TEST_F(FrenchBot, FundsThePatriotsWhenItCannotPayForMuster) {
  blockade({});
  put(georgia, {{continental, 1}});
  state.resources[french] = 1;
  EXPECT_THAT(turn(french), ElementsAre("hortalez 1", "prepare resources"));
}

TEST_F(FrenchBot, BlockadesTheBattleCityBeforeItFights) {
  blockade({});
  put(boston, {{french_regular, 4}, {tory, 1}});
  put(new_york_city, {}, active_support);
  leave_available(french_regular, 0);
  EXPECT_THAT(turn(french), ElementsAre("naval-pressure", "battle boston"));
  EXPECT_EQ(state.blockaded(), boston);
}

TEST_F(FrenchBot, MarchesAllItCanToTheCityWithoutLosingControl) {
  blockade({});
  put(georgia, {{french_regular, 3}, {continental, 2}});
  put(savannah, {{tory, 2}});
  EXPECT_THAT(box(french, Verb::march),
              ElementsAre("march savannah from georgia 2 continentals, 2 french-regulars"));
}

TEST_F(FrenchBot, MarchesTowardTheNearestBritish) {
  blockade({});
  put(georgia, {{french_regular, 2}, {underground_militia, 1}});
  put(southwest, {{underground_militia, 1}});
  put(florida, {{underground_militia, 1}});
  put(virginia, {{tory, 1}});
  EXPECT_THAT(box(french, Verb::march),
              ElementsAre("march southwest from georgia 2 french-regulars"));
}

TEST_F(FrenchBot, SkirmishesFirstInTheWestIndies) {
  blockade({});
  put(west_indies, {{french_regular, 1}, {british_regular, 1}});
  put(boston, {{french_regular, 2}, {british_fort, 1}});
  EXPECT_EQ(box(french, {Verb::hortalez, Verb::skirmish}).back(), "skirmish west-indies 1 regular");
}

TEST_F(FrenchBot, RegularsCloseWithTheBritishWithoutContinentals) {
  blockade({});
  put(florida, {{french_regular, 2}, {continental, 3}});
  put(georgia, {{continental, 1}});
  put(savannah, {{tory, 5}});
  EXPECT_THAT(box(french, Verb::march),
              ElementsAre("march georgia from florida 2 french-regulars"));
  EXPECT_EQ(state.resources[patriots], 10);
}

TEST_F(FrenchBot, ThePatriotsPayOnlyForABattleToWhichTheyAdd) {
  blockade({});
  put(georgia, {{french_regular, 5}, {patriot_fort, 1}, {tory, 1}});
  const State before = state;
  box(french, Verb::battle);
  EXPECT_EQ(state.resources[patriots], 10);
  state = before;
  put(georgia, {{active_militia, 2}});
  box(french, Verb::battle);
  EXPECT_EQ(state.resources[patriots], 9);
}

TEST_F(FrenchBot, SelectsNoBattleInTheWestIndies) {
  blockade({});
  leave_available(french_regular, 9);
  put(west_indies, {{french_regular, 4}, {british_regular, 1}});
  put(georgia, {{french_regular, 5}, {tory, 1}});
  EXPECT_THAT(turn(french),
              testing::AllOf(Contains("battle georgia"), Not(Contains("battle west-indies"))));
}

}  // namespace
}  // namespace coinsim::liberty::bot_test

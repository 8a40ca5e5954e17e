// The non-player British (8.4).
#include "liberty/players/non_player/solo_table.h"

namespace coinsim::liberty::bot_test {
namespace {

using BritishBot = SoloTable;

TEST_F(BritishBot, PassesWithNoResources) {
  state.resources[british] = 0;
  EXPECT_THAT(turn(british), ElementsAre("pass"));
}

TEST_F(BritishBot, GarrisonsOnlyWithTenRegularsOnTheMap) {
  put(boston, {{underground_militia, 1}});
  put(florida, {{british_regular, 9}});
  const State nine = state;
  EXPECT_THAT(turn(british).front(), StartsWith("muster"));
  state = nine;
  put(florida, {{british_regular, 1}});
  EXPECT_EQ(turn(british).at(1), "garrison boston from florida 2 regulars");
}

TEST_F(BritishBot, MustersWhenItCannotPayForGarrison) {
  put(boston, {{underground_militia, 1}});
  put(florida, {{british_regular, 10}});
  state.resources[british] = 1;
  EXPECT_THAT(turn(british).front(), StartsWith("muster"));
}

// 8.4.1, 3.2.2: the Special Activity comes first, and so FNI is no longer 3.
TEST_F(BritishBot, GarrisonsAtFniThreeOnceItsSpecialActivityLiftsABlockade) {
  blockade({boston, norfolk, savannah});
  put(boston, {{underground_militia, 1}});
  put(florida, {{british_regular, 10}});
  const State with_gage = state;
  EXPECT_THAT(turn(british),
              testing::IsSupersetOf({"naval-pressure", "garrison boston from florida 2 regulars"}));

  state = with_gage;
  lead(Leader::howe, florida);
  const State with_howe = state;
  EXPECT_THAT(turn(british).front(), StartsWith("muster"));
  state = with_howe;
  put(florida, {{active_militia, 1}});
  EXPECT_THAT(turn(british), Contains("garrison boston from florida 2 regulars"));
}

TEST_F(BritishBot, GarrisonLeavesTwoMoreThanTheRebelsAndTakesNewYorkCityFirst) {
  put(virginia, {{british_regular, 5}, {continental, 2}});
  EXPECT_THAT(box(british, Verb::garrison),
              ElementsAre("garrison new-york-city from virginia 1 regular"));
}

TEST_F(BritishBot, GarrisonCountsItsSpareRegularsBeforeAnyMove) {
  for (const Space city : cities - boston - norfolk) put(city, {{british_regular, 1}, {tory, 2}});
  put(boston, {{british_regular, 1}}, active_support);
  put(norfolk, {{british_regular, 1}, {british_fort, 1}, {underground_militia, 1}}, active_support);
  put(florida, {{british_regular, 9}});
  for (std::uint64_t streams = 0; streams < 20; ++streams) {
    const State before = state;
    game.choices.stream = RandomStreams{streams}.choices(0);
    EXPECT_THAT(box(british, Verb::garrison),
                ElementsAre("garrison norfolk from florida 2 regulars",
                            "garrison boston from florida 2 regulars", StartsWith("displace")));
    state = before;
  }
}

TEST_F(BritishBot, GarrisonDisplacesToTheMostOpposition) {
  put(florida, {{british_regular, 4}});
  put(boston, {{underground_militia, 1}});
  put(massachusetts, {}, passive_opposition);
  EXPECT_EQ(box(british, Verb::garrison).back(), "displace massachusetts from boston");
}

TEST_F(BritishBot, MustersWhenADieIsUnderTheAvailableRegulars) {
  put(virginia, {{british_regular, 3}});
  leave_available(british_regular, 4);
  const State before = state;
  EXPECT_THAT(turn(british, {3}).front(), StartsWith("muster"));
  state = before;
  EXPECT_THAT(turn(british, {4}).front(), StartsWith("march"));
}

TEST_F(BritishBot, RewardsLoyaltyWhenOppositionIsOverSupportAndADie) {
  leave_available(british_regular, 0);
  leave_available(tory, 0);
  state.move(british_regular, 4, casualties, virginia);
  state.move(tory, 2, casualties, virginia);
  put(maryland, {}, passive_opposition);
  const State before = state;
  EXPECT_THAT(box(british, Verb::muster, {1}), ElementsAre("reward virginia 2"));
  state = before;
  EXPECT_THAT(box(british, Verb::muster, {2}), ElementsAre("build virginia 2 regulars, 1 tory"));
}

TEST_F(BritishBot, MarchesToCitiesFirstAndKeepsARegularAndATory) {
  put(georgia, {{british_regular, 3}, {tory, 2}});
  put(norfolk, {{continental, 1}});
  EXPECT_THAT(box(british, Verb::march),
              ElementsAre("march norfolk from georgia 2 regulars, 1 tory"));
}

TEST_F(BritishBot, MarchesInPlaceToActivateMilitia) {
  put(virginia, {{british_regular, 1}, {tory, 2}, {underground_militia, 1}});
  EXPECT_THAT(box(british, Verb::march), ElementsAre("march virginia"));
  EXPECT_EQ(state.count(active_militia, virginia), 1);
}

TEST_F(BritishBot, BattlesOnlyTwoOrMoreActiveRebels) {
  put(virginia, {{british_regular, 6}, {continental, 1}, {underground_militia, 1}});
  leave_available(british_regular, 0);
  const State before = state;
  EXPECT_THAT(turn(british), Not(Contains("battle virginia")));
  state = before;
  state.flip(underground_militia, 1, virginia);
  EXPECT_THAT(turn(british), ElementsAre("naval-pressure", "battle virginia"));
}

TEST_F(BritishBot, DoesNotBattleMilitiaAlone) {
  put(virginia, {{british_regular, 6}, {active_militia, 2}});
  EXPECT_THAT(box(british, Verb::battle), ElementsAre("pass"));
}

TEST_F(BritishBot, CommonCauseSparesTheLastUndergroundWarParty) {
  put(virginia, {{british_regular, 4}, {underground_war_party, 3}, {continental, 2}});
  EXPECT_THAT(box(british, {Verb::battle, Verb::common_cause, Verb::naval_pressure}),
              ElementsAre("battle virginia 2 war-parties"));
}

TEST_F(BritishBot, SkirmishesWithALoneRegularBeforeTheMostCubes) {
  put(florida, {{british_regular, 1}, {active_militia, 1}});
  put(quebec, {{british_regular, 3}, {continental, 3}});
  EXPECT_EQ(box(british, {Verb::muster, Verb::skirmish}).back(),
            "skirmish florida 1 active-militia");
}

TEST_F(BritishBot, NavalPressureLiftsTheBlockadeOverTheMostRebelsWithNoFort) {
  blockade({boston, norfolk, new_york_city});
  put(boston, {{continental, 3}, {patriot_fort, 1}});
  put(norfolk, {{continental, 1}});
  put(new_york_city, {}, active_support);
  box(british, {Verb::muster, Verb::naval_pressure});
  EXPECT_EQ(state.blockaded(), (SpaceSet{boston, new_york_city}));
}

TEST_F(BritishBot, HoweUsesNoNavalPressureAgainstABlockade) {
  blockade(boston);
  state.leader[british] = Leader::howe;
  EXPECT_THAT(box(british, {Verb::muster, Verb::naval_pressure}), Not(Contains("naval-pressure")));
}

TEST_F(BritishBot, OffersHalfADieThatIsUnderItsResourcesToPoorerIndians) {
  state.resources = {5, 0, 0, 4};
  EXPECT_EQ(number(british, Topic::offer, 5, {3}), 2);
  EXPECT_EQ(number(british, Topic::offer, 5, {5}), 0);
  state.resources[indians] = 5;
  EXPECT_EQ(number(british, Topic::offer, 5), 0);
}

TEST_F(BritishBot, MustersWhereToriesAreAloneOnlyIfNoControlCanBeAdded) {
  put(boston, {{tory, 1}, {underground_militia, 1}});
  EXPECT_EQ(box(british, Verb::muster, {2, 5}).front(), "muster virginia 6 regulars");
}

TEST_F(BritishBot, MustersNoRegularsInTheWestIndiesToAddControl) {
  blockade({});
  for (const Space space : populated) put(space, {{tory, 1}});
  EXPECT_THAT(box(british, Verb::muster), Not(Contains(StartsWith("muster west-indies"))));
}

TEST_F(BritishBot, SkirmishesWhenCommonCauseWouldAddNoForce) {
  put(virginia, {{british_regular, 4}, {tory, 3}, {active_war_party, 2}, {continental, 2}});
  put(boston, {{british_regular, 1}, {active_militia, 1}});
  EXPECT_THAT(box(british, {Verb::battle, Verb::common_cause, Verb::skirmish}),
              ElementsAre("skirmish boston 1 active-militia", "battle virginia"));
}

TEST_F(BritishBot, SkirmishTakesBothCubesOfTheTypeThatIsLeast) {
  state.resources[british] = 1;
  put(quebec, {{british_regular, 2}, {continental, 2}, {french_regular, 3}});
  EXPECT_EQ(box(british, {Verb::muster, Verb::skirmish}).back(), "skirmish quebec 2 continentals");
}

}  // namespace
}  // namespace coinsim::liberty::bot_test

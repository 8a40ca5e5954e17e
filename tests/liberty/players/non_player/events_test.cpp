// Event or Command, where an Event falls (8.3), and the cards' instructions (8.3.1).
#include "liberty/players/non_player/solo_table.h"

#include "coinsim/liberty/rules/events/event.h"

namespace coinsim::liberty::bot_test {
namespace {

using BotEvent = SoloTable;

TEST_F(BotEvent, ASwordMeansNoEvent) {
  EXPECT_FALSE(plays_event(66, british));
  put(quebec, {{village, 1}});
  EXPECT_FALSE(plays_event(17, french));
  EXPECT_TRUE(plays_event(17, patriots));
}

TEST_F(BotEvent, AShiftIsPlayedOnlyWhenBehindAndGoesWhereItGainsMost) {
  EXPECT_FALSE(plays_event(10, british));
  put(boston, {}, active_opposition);
  put(norfolk, {}, passive_support);
  put(savannah, {}, active_opposition);
  ASSERT_TRUE(plays_event(10, british));
  EXPECT_EQ(state.level(new_york_city), passive_support);
  EXPECT_EQ(state.total_support(), 4);
}

TEST_F(BotEvent, AnEffectiveEventNeedsAFiveFromAFactionThatIsDoingWell) {
  for (const Space city : {boston, norfolk, savannah, philadelphia}) put(city, {{tory, 1}});
  EXPECT_FALSE(plays_event(45, british));
  put(charles_town, {{tory, 1}});
  EXPECT_FALSE(plays_event(45, british, {4}));
  EXPECT_TRUE(plays_event(45, british, {5}));
}

TEST_F(BotEvent, RemovingOnlyFriendsIsIneffective) {
  put(quebec, {{village, 2}});
  put(florida, {{village, 2}});
  EXPECT_FALSE(plays_event(73, indians));
}

TEST_F(BotEvent, TheBritishTakeUnavailablePiecesFirst) {
  EXPECT_FALSE(plays_event(46, british));
  state.move(tory, 2, available, unavailable);
  ASSERT_TRUE(plays_event(46, british));
  EXPECT_EQ(state.count(tory, unavailable), 0);
}

TEST_F(BotEvent, ThePatriotsWantThreeResourcesAndTheFrenchAny) {
  EXPECT_FALSE(plays_event(10, patriots));
  EXPECT_TRUE(plays_event(56, patriots));
  EXPECT_FALSE(plays_event(56, french));
  EXPECT_TRUE(plays_event(61, french));
}

TEST_F(BotEvent, MilitiaGoFirstToTheSpaceThatMadeTheEventWorthPlaying) {
  put(savannah, {}, active_support);
  ASSERT_TRUE(plays_event(19, patriots));
  EXPECT_GE(state.count(underground_militia, savannah), 1);
}

TEST_F(BotEvent, AVillageGoesWhereWarPartiesAre) {
  put(southwest, {{underground_war_party, 1}});
  ASSERT_TRUE(plays_event(91, indians));
  EXPECT_EQ(state.count(village, southwest), 1);
}

TEST_F(BotEvent, Card29NeedsFourMilitiaToActivate) {
  for (const Space city : cities - boston) put(city, {{tory, 1}});
  put(virginia, {{underground_militia, 7}});
  EXPECT_FALSE(plays_event(29, british));
  put(virginia, {{underground_militia, 1}});
  EXPECT_TRUE(plays_event(29, british, {5}));
}

TEST_F(BotEvent, Card30LeavesARegularInEachSpaceEvenAfterTheBritishHaveActed) {
  for (const Space space : cities) put(space, {{british_regular, 1}});
  put(virginia, {{british_regular, 8}});
  state.calendar.current = card_numbered(30);
  state.sequence.acted = {british, patriots};
  execute_event(game, patriots, card_numbered(30), Half::shaded);
  EXPECT_EQ(state.count(british_regular, virginia), 5);
}

TEST_F(BotEvent, Card44TargetsAnEligibleEnemy) {
  for (const Space city : cities) put(city, {{tory, 1}});
  state.sequence.eligible = {british, indians};
  EXPECT_FALSE(plays_event(44, british));
  state.sequence.eligible |= french;
  on_card(44, british, {6});
  EXPECT_EQ(state.sequence.made_ineligible, french);
}

TEST_F(BotEvent, Card51MarchesOnlyToSetUpABattle) {
  put(virginia, {{british_regular, 7}});
  EXPECT_FALSE(plays_event(51, british));
  put(maryland, {{continental, 2}});
  EXPECT_THAT(on_card(51, british),
              ElementsAre("unshaded", "march maryland from virginia 6 regulars"));
}

TEST_F(BotEvent, Card62NeedsNewYorkAtActiveOppositionWithNoTories) {
  put(new_york, {}, passive_opposition);
  EXPECT_FALSE(plays_event(62, british));
  put(new_york, {}, active_opposition);
  ASSERT_TRUE(plays_event(62, british));
  EXPECT_EQ(state.count(tory, new_york), 3);
}

TEST_F(BotEvent, Card70TakesTheFrenchFromTheWestIndiesAndThenFromTheBritish) {
  blockade({});
  for (const Space city : cities) put(city, {{tory, 1}});
  put(west_indies, {{french_regular, 2}});
  put(virginia, {{french_regular, 3}});
  put(georgia, {{french_regular, 1}, {tory, 1}});
  ASSERT_TRUE(plays_event(70, british, {5}));
  EXPECT_EQ(state.with(french_regular), virginia);
}

TEST_F(BotEvent, Card71IsPlayedUnshadedByThePatriots) {
  for (const Space city : cities) put(city, {{continental, 1}});
  EXPECT_THAT(on_card(71, patriots), ElementsAre("unshaded"));
}

TEST_F(BotEvent, Card80NeedsAVillageThatWouldBeRemoved) {
  put(quebec, {{village, 1}, {underground_war_party, 2}});
  EXPECT_FALSE(plays_event(80, patriots));
  put(florida, {{village, 1}, {underground_war_party, 1}});
  ASSERT_TRUE(plays_event(80, patriots));
  EXPECT_EQ(state.with(village), quebec);
}

TEST_F(BotEvent, Cards83And90PlaceAVillageEvenWhereNoWarPartyIs) {
  const State before = state;
  for (std::uint64_t streams = 0; streams < 20; ++streams) {
    for (const int card : {83, 90}) {
      state = before;
      game.choices.stream = RandomStreams{streams}.choices(0);
      ASSERT_TRUE(plays_event(card, indians));
      EXPECT_EQ(state.on_map(village), 1);
    }
  }
}

TEST_F(BotEvent, TheFlowchartChoosesBetweenFreeCommands) {
  put(virginia, {{british_regular, 4}, {underground_war_party, 2}});
  put(north_carolina, {{continental, 1}});
  leave_available(underground_war_party, 3);
  const State before = state;
  const auto command = [&](int pips) {
    state = before;
    return granted(indians,
                   {.verbs = {Verb::scout, Verb::march}, .spaces = 1, .where = north_carolina},
                   {pips})
        .front();
  };
  // A 1 leads to Gather, whose arrow leads on to March. A 6 leads to the Scout diamond.
  EXPECT_THAT(command(1), StartsWith("march north-carolina"));
  EXPECT_THAT(command(6), StartsWith("scout north-carolina"));
}

}  // namespace
}  // namespace coinsim::liberty::bot_test

// 8.1.3: a tie within one priority is rolled, and is not settled by the next. In each test both
// spaces meet the first priority, and only the one that the dice do not name meets the second.
#include "liberty/players/non_player/solo_table.h"

namespace coinsim::liberty::bot_test {
namespace {

using testing::HasSubstr;

class BotTie : public SoloTable {
 protected:
  // On the Random Spaces table.
  const Rolls to_virginia{2, 5};
  const Rolls to_boston{3, 5};

  // The spaces that it picks, over enough throws of the dice.
  SpaceSet ever_picks(Faction faction, Topic topic, SpaceSet spaces, PieceSet kinds = {}) {
    SpaceSet picked;
    for (std::uint64_t streams = 0; streams < 100; ++streams) {
      game.choices.stream = RandomStreams{streams}.choices(0);
      if (const auto space = picks(faction, topic, spaces, kinds)) picked |= *space;
    }
    return picked;
  }
  // The first order of a strike, on its own.
  std::string strike(Faction faction, Verb verb) {
    return granted(faction, {.verbs = verb, .spaces = 1}, to_virginia).front();
  }
};

TEST_F(BotTie, GarrisonForTheMostRebelsIgnoresNewYorkCity) {
  put(quebec, {{british_regular, 6}});
  put(boston, {{continental, 1}});
  put(new_york_city, {{continental, 1}});
  EXPECT_THAT(box(british, Verb::garrison, to_boston).front(), StartsWith("garrison boston"));
}

TEST_F(BotTie, BritishSkirmishWithOneRegularIgnoresTheMostCubes) {
  put(virginia, {{british_regular, 1}, {continental, 1}});
  put(georgia, {{british_regular, 1}, {continental, 2}});
  EXPECT_THAT(strike(british, Verb::skirmish), HasSubstr("virginia"));
}

TEST_F(BotTie, BritishMarchToRebelCubesIgnoresPopulation) {
  put(north_carolina, {{british_regular, 5}}, active_support);
  put(virginia, {{continental, 1}});
  put(georgia, {{continental, 1}});
  const Terms terms{.verbs = Verb::march, .spaces = 1, .where = {virginia, georgia}};
  put(south_carolina, {{british_regular, 5}}, active_support);
  EXPECT_THAT(granted(british, terms, {3, 4}).front(), StartsWith("march georgia"));
}

TEST_F(BotTie, LiftingABlockadeForTheMostRebelsIgnoresSupport) {
  put(boston, {{continental, 1}});
  put(norfolk, {{continental, 1}}, active_support);
  blockade({boston, norfolk});
  EXPECT_EQ(ever_picks(british, Topic::lift, {boston, norfolk}), (SpaceSet{boston, norfolk}));
}

TEST_F(BotTie, PatriotBattleInTheHighestPopulationIgnoresVillages) {
  state.resources[patriots] = 1;
  put(virginia, {{continental, 6}, {tory, 1}});
  put(new_york, {{continental, 6}, {village, 1}});
  EXPECT_EQ(box(patriots, Verb::battle, to_virginia).front(), "battle virginia");
}

TEST_F(BotTie, PartisansForAVillageIgnoreBritishUnits) {
  put(virginia, {{underground_militia, 3}, {village, 1}});
  put(georgia, {{underground_militia, 3}, {village, 1}, {tory, 1}});
  EXPECT_EQ(strike(patriots, Verb::partisans), "partisans virginia 1 village");
}

TEST_F(BotTie, AgentsForTheMostControlIgnorePatriotUnits) {
  put(new_york, {{continental, 1}, {tory, 1}});
  EXPECT_THAT(box(french, Verb::mobilize, {3, 6}).front(), StartsWith("mobilize massachusetts"));
}

TEST_F(BotTie, GatherAmongEnemiesIgnoresWhoIsUnderground) {
  put(virginia, {{village, 1}, {underground_war_party, 1}, {continental, 1}});
  put(georgia, {{village, 1}, {continental, 1}});
  EXPECT_THAT(box(indians, Verb::gather, to_virginia).front(), StartsWith("gather virginia"));
}

TEST_F(BotTie, AScoutToAFortIgnoresVillages) {
  put(north_carolina, {{british_regular, 4}, {underground_war_party, 1}});
  put(virginia, {{patriot_fort, 1}});
  put(south_carolina, {{patriot_fort, 1}, {village, 1}});
  EXPECT_THAT(box(indians, Verb::scout, to_virginia).front(), StartsWith("scout virginia"));
}

TEST_F(BotTie, SupplyAgainstRewardLoyaltyIgnoresPopulation) {
  const SpaceSet both{virginia, georgia};
  for (const Space space : both) put(space, {{british_regular, 1}, {tory, 1}, {continental, 2}});
  EXPECT_EQ(ever_picks(patriots, Topic::pay, both), both);
  for (const Space space : both) {
    game.remove(continental, 2, space);
    put(space, {{french_regular, 2}});
  }
  EXPECT_EQ(ever_picks(french, Topic::pay, both), both);
}

TEST_F(BotTie, DesertersIgnoreWhoIsLast) {
  const SpaceSet both{virginia, maryland};
  put(virginia, {{tory, 3}, {continental, 2}});
  put(maryland, {{tory, 1}});
  EXPECT_EQ(ever_picks(french, Topic::desert, both, tory), both);
  put(virginia, {{village, 1}});
  put(maryland, {{village, 1}, {continental, 1}});
  EXPECT_EQ(ever_picks(indians, Topic::desert, both, continental), both);
}

}  // namespace
}  // namespace coinsim::liberty::bot_test

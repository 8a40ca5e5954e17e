// The non-players in Winter Quarters.
#include "liberty/players/non_player/solo_table.h"

namespace coinsim::liberty::bot_test {
namespace {

using BotWinter = SoloTable;

TEST_F(BotWinter, TheBritishSupplyOnlyForTheSupportPhase) {
  put(maryland, {{tory, 2}});
  EXPECT_EQ(picks(british, Topic::pay, maryland), std::nullopt);
  put(georgia, {{tory, 2}, {continental, 1}});
  EXPECT_EQ(picks(british, Topic::pay, {maryland, georgia}), georgia);
  put(virginia, {{tory, 1}, {british_regular, 1}});
  EXPECT_EQ(picks(british, Topic::pay, {maryland, georgia, virginia}), virginia);
}

TEST_F(BotWinter, ThePatriotsSupplyToKeepControlFromChangingAndFirstAgainstRewardLoyalty) {
  put(maryland, {{continental, 2}, {tory, 3}});
  EXPECT_EQ(picks(patriots, Topic::pay, maryland), std::nullopt);
  put(virginia, {{continental, 2}, {tory, 2}});
  put(georgia, {{continental, 2}, {tory, 1}, {british_regular, 1}});
  EXPECT_EQ(picks(patriots, Topic::pay, {maryland, virginia, georgia}), georgia);
}

TEST_F(BotWinter, TheFrenchSupplyWhereLeavingWouldChangeControl) {
  put(maryland, {{french_regular, 1}, {tory, 3}});
  put(georgia, {{french_regular, 1}, {tory, 1}});
  EXPECT_EQ(picks(french, Topic::pay, {maryland, georgia}), georgia);
}

TEST_F(BotWinter, TheIndiansSupplyToDenyControlAndThenForAVillage) {
  put(maryland, {{underground_war_party, 2}});
  put(virginia, {{underground_war_party, 3}});
  put(georgia, {{underground_war_party, 1}, {continental, 1}});
  EXPECT_EQ(picks(indians, Topic::pay, {maryland, virginia, georgia}), georgia);
  EXPECT_EQ(picks(indians, Topic::pay, {maryland, virginia}), virginia);
  EXPECT_EQ(picks(indians, Topic::pay, maryland), std::nullopt);
}

TEST_F(BotWinter, TheBritishStayInTheWestIndiesOnlyWithControl) {
  put(west_indies, {{british_regular, 2}, {french_regular, 2}});
  EXPECT_EQ(number(british, Topic::keep, 2), 0);
  EXPECT_EQ(number(french, Topic::keep, 2), 2);
  put(west_indies, {{british_regular, 1}});
  EXPECT_EQ(number(british, Topic::keep, 3), 3);
}

TEST_F(BotWinter, SupportIsBoughtWhereFewestMarkersAreAndThenForTheLargestChange) {
  state.raids[virginia] = 1;
  for (const auto& [faction, topic] :
       {std::pair{british, Topic::reward}, {patriots, Topic::committee}}) {
    EXPECT_EQ(picks(faction, topic, {virginia, georgia}), georgia);
    EXPECT_EQ(picks(faction, topic, {maryland, georgia}), maryland);
  }
}

TEST_F(BotWinter, LeadersRedeployToTheirOwnTroops) {
  put(boston, {{british_regular, 2}, {french_regular, 3}});
  put(georgia, {{british_regular, 1}, {tory, 4}, {french_regular, 1}, {continental, 1}});
  put(virginia, {{continental, 2}, {underground_war_party, 4}}, active_support);
  put(florida, {{underground_war_party, 2}});
  EXPECT_EQ(picks(british, Topic::redeploy, the_map), boston);
  EXPECT_EQ(picks(french, Topic::redeploy, the_map), georgia);
  EXPECT_EQ(picks(patriots, Topic::redeploy, the_map), virginia);
  EXPECT_EQ(picks(indians, Topic::redeploy, the_map), virginia);
  state.leader[indians] = Leader::cornplanter;
  EXPECT_EQ(picks(indians, Topic::redeploy, the_map), florida);
}

TEST_F(BotWinter, BlockadesMoveToTheMostSupport) {
  put(new_york_city, {}, active_support);
  put(norfolk, {}, passive_support);
  blockade({boston, new_york_city});
  game.rearrange_blockades();
  EXPECT_EQ(state.blockaded(), (SpaceSet{new_york_city, norfolk}));
}

TEST_F(BotWinter, ToriesDesertWhereItHurtsMostForTheFrenchAndLeastForTheBritish) {
  put(virginia, {{tory, 1}});
  put(georgia, {{tory, 1}, {british_regular, 2}});
  put(maryland, {{tory, 2}});
  EXPECT_EQ(picks(french, Topic::desert, {virginia, georgia, maryland}, tory), virginia);
  EXPECT_EQ(picks(french, Topic::desert, {georgia, maryland}, tory), georgia);
  EXPECT_EQ(picks(british, Topic::desert, {virginia, georgia, maryland}, tory), maryland);
}

TEST_F(BotWinter, PatriotsDesertFromVillagesForTheIndiansAndWhereControlHoldsForThemselves) {
  put(quebec, {{continental, 1}, {village, 2}});
  put(virginia, {{continental, 1}});
  put(georgia, {{continental, 2}});
  EXPECT_EQ(picks(indians, Topic::desert, {quebec, virginia, georgia}, continental), quebec);
  EXPECT_EQ(picks(indians, Topic::desert, {virginia, georgia}, continental), virginia);
  EXPECT_EQ(picks(patriots, Topic::desert, {quebec, virginia, georgia}, continental), georgia);
}

TEST_F(BotWinter, LeadersRedeployToASpaceAndNotToTheWestIndies) {
  put(west_indies, {{british_regular, 5}, {french_regular, 5}});
  put(boston, {{british_regular, 1}, {french_regular, 1}});
  for (const Faction faction : {british, french}) {
    EXPECT_EQ(picks(faction, Topic::redeploy, {boston, west_indies}), boston);
  }
}

TEST_F(BotWinter, TheBlockadeWithLeastSupportGoesHome) {
  state.calendar.current = Card::first_winter;
  put(new_york_city, {}, active_support);
  blockade({boston, new_york_city});
  game.lower_fni(1);
  EXPECT_EQ(state.blockaded(), new_york_city);
}

}  // namespace
}  // namespace coinsim::liberty::bot_test

// The Playbook's five Non-Player Examples. Where it settles a tie of two spaces with a D6, or gives
// no roll, these use a Random Spaces roll that names the same space.
#include "liberty/players/non_player/solo_table.h"

namespace coinsim::liberty::bot_test {
namespace {

class PlaybookExample : public SoloTable {
 protected:
  PlaybookExample() {
    state = load_position("1776");
    game.non_players = {british, indians};
  }
};

TEST_F(PlaybookExample, OneTheBritishPlayCard28InMassachusetts) {
  EXPECT_THAT(on_card(28, british), ElementsAre("unshaded"));
  EXPECT_EQ(state.in(massachusetts), (Pieces{{tory, 2}, {continental, 1}, {patriot_fort, 1}}));
  EXPECT_FALSE(state.rebellion_control().has(massachusetts));
}

TEST_F(PlaybookExample, TwoGarrisonAndNavalPressureOnCard42) {
  EXPECT_THAT(on_card(42, british, {1, 3, 5, 2, 2, 3, 1, 1, 2, 2, 5, 1, 5, 2, 4, 2, 2}),
              ElementsAre("naval-pressure", "garrison philadelphia from quebec 1 regular",
                          "garrison philadelphia from florida 1 regular",
                          "garrison savannah from new-york 1 regular",
                          "garrison charles-town from new-york-city 4 regulars",
                          "garrison norfolk from new-york 1 regular",
                          "displace new-jersey from philadelphia"));
  EXPECT_EQ(state.resources[british], 4);
  EXPECT_EQ(state.count(underground_militia, new_jersey), 1);
  EXPECT_EQ(state.leader_space[british], charles_town);
}

TEST_F(PlaybookExample, ThreeMusterAndSkirmishOnCard29) {
  game.remove(underground_militia, 1, philadelphia);
  EXPECT_THAT(on_card(29, british, {3, 4, 3, 5, 3}),
              ElementsAre("muster connecticut 6 regulars", "muster connecticut 2 tories",
                          "muster new-york-city 2 tories", "muster pennsylvania 2 tories",
                          "muster boston 1 tory", "build connecticut 2 regulars, 1 tory",
                          "skirmish new-york 2 continentals"));
  EXPECT_EQ(state.resources[british], 1);
  EXPECT_EQ(state.cbc, 2);
  EXPECT_EQ(state.crc, 5);
}

// The printed set-up sends six French Regulars to Unavailable; its total of 16 needs the reverse.
TEST_F(PlaybookExample, FourTheBritishBrilliantStrokeOnCard6) {
  game.remove(underground_militia, 1, philadelphia);
  state.move(french_regular, 6, unavailable, available);
  blockade(new_york_city);
  put(charles_town, {{french_regular, 4}});
  lead(Leader::rochambeau, charles_town);
  for (const Piece piece : regulars) state.move(piece, 3, unavailable, west_indies);
  put(connecticut, {{british_regular, 4}, {tory, 1}, {british_fort, 1}});

  EXPECT_THAT(strokes(6, {4, 2, 2, 3, 1}),
              ElementsAre("march new-jersey from new-york-city 5 regulars",
                          "skirmish west-indies 2 french-regulars", "then",
                          "muster pennsylvania 3 regulars", "muster pennsylvania 2 tories",
                          "reward pennsylvania 2"));
  EXPECT_EQ(state.leader_space[british], new_jersey);
  EXPECT_EQ(state.fni(), 0);
  EXPECT_EQ(state.total_support(), 7);
  EXPECT_EQ(state.resources[british], 3);
  EXPECT_EQ(state.cbc, 2);
  EXPECT_EQ(state.crc, 5);
}

TEST_F(PlaybookExample, FiveScoutAndWarPathOnCard73) {
  for (const Space space : reserves) put(space, {{underground_war_party, 1}});
  state.resources[indians] = 2;
  EXPECT_THAT(on_card(73, indians, {4, 5, 3, 6}),
              ElementsAre("scout massachusetts from new-york 2 regulars, 1 tory, 1 war-party",
                          "skirmish massachusetts 1 continental, 1 active-militia",
                          "war-path quebec 1 militia"));
  EXPECT_EQ(state.leader_space[indians], massachusetts);
  EXPECT_EQ(state.resources[indians], 1);
  EXPECT_EQ(state.resources[british], 4);
  EXPECT_EQ(state.cbc, 2);
  EXPECT_EQ(state.crc, 4);
}

}  // namespace
}  // namespace coinsim::liberty::bot_test

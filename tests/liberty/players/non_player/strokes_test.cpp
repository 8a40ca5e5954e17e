// The Treaty of Alliance (8.1) and the other Brilliant Strokes (8.3.7).
#include "coinsim/liberty/rules/sequence/sequence.h"
#include "liberty/players/non_player/solo_table.h"

namespace coinsim::liberty::bot_test {
namespace {

class BotStroke : public SoloTable {
 protected:
  BotStroke() { blockade({}); }

  // Whose Stroke is played on the card, if anyone's.
  FactionSet played_on(int card, FactionSet players, FactionSet eager = {}) {
    const State before = state;
    game.non_players = all_factions - players;
    strokes(card, {}, eager);
    return all_factions - std::exchange(state, before).brilliant_strokes;
  }
  void army(Leader leader, Space space, const Pieces& pieces) {
    put(space, pieces);
    lead(leader, space);
  }
};

constexpr int patriots_first = 1;
constexpr int british_first = 25;
constexpr int indians_first = 73;

TEST_F(BotStroke, TheTreatyCountsHalfTheBritishCasualties) {
  state.treaty = false;
  leave_available(french_regular, 9);
  state.cbc = 6;
  strokes(patriots_first);
  EXPECT_FALSE(state.treaty);
  state.cbc = 7;
  strokes(patriots_first);
  EXPECT_TRUE(state.treaty);
}

TEST_F(BotStroke, NoneComesBeforeTheTreaty) {
  army(Leader::gage, virginia, {{british_regular, 4}});
  state.treaty = false;
  leave_available(french_regular, 0);
  EXPECT_EQ(played_on(patriots_first, patriots), FactionSet{});
}

TEST_F(BotStroke, TheBritishNeedFourRegularsAndARebelPlayerFirst) {
  army(Leader::gage, virginia, {{british_regular, 3}});
  EXPECT_EQ(played_on(patriots_first, patriots), FactionSet{});
  put(virginia, {{british_regular, 1}});
  EXPECT_EQ(played_on(patriots_first, patriots), british);
  EXPECT_EQ(played_on(patriots_first, french), FactionSet{});
  EXPECT_EQ(played_on(indians_first, indians), FactionSet{});
}

TEST_F(BotStroke, TheBritishTrumpThePatriotsAndTheFrenchTrumpTheBritish) {
  army(Leader::washington, georgia, {{continental, 4}});
  EXPECT_EQ(played_on(indians_first, indians), patriots);
  army(Leader::gage, virginia, {{british_regular, 4}});
  EXPECT_EQ(played_on(indians_first, indians), british);
  army(Leader::rochambeau, boston, {{french_regular, 4}});
  EXPECT_EQ(played_on(british_first, patriots, patriots), french);
}

TEST_F(BotStroke, TheIndiansAnswerThePatriotsEvenWhenTheBritishHaveTrumpedThem) {
  army(Leader::washington, georgia, {{continental, 4}});
  army(Leader::gage, virginia, {{british_regular, 4}});
  army(Leader::brant, quebec, {{underground_war_party, 3}});
  EXPECT_EQ(played_on(british_first, patriots), FactionSet{});
  EXPECT_EQ(played_on(british_first, patriots, patriots), indians);
}

TEST_F(BotStroke, TheFrenchBattleBeforeASkirmishCanEmptyTheSpace) {
  army(Leader::rochambeau, boston, {{french_regular, 4}, {tory, 1}});
  leave_available(french_regular, 0);
  game.non_players -= patriots;
  EXPECT_THAT(strokes(patriots_first), Contains(StartsWith("battle boston")));
}

// 2.3.8. Boston is the only space that is not at Active Support, so Regulars go there first
// (8.4.2).
TEST_F(BotStroke, TheBritishMusterWhereTheyHaveSkirmished) {
  army(Leader::gage, boston, {{british_regular, 4}, {continental, 2}});
  state.levels = Counts(2).only(populated - boston);
  game.non_players -= patriots;
  const auto orders = strokes(patriots_first);
  EXPECT_THAT(orders, Contains(StartsWith("skirmish boston")));
  EXPECT_THAT(orders, Contains("muster boston 6 regulars").Times(2));
}

TEST_F(BotStroke, IsKeptWhenNoCommandCanInvolveTheLeader) {
  army(Leader::rochambeau, quebec, {{french_regular, 4}});
  EXPECT_EQ(played_on(patriots_first, patriots), FactionSet{});
}

TEST_F(BotStroke, ALeaderInTheWestIndiesIsInNoSpace) {
  army(Leader::gage, west_indies, {{british_regular, 4}});
  EXPECT_EQ(played_on(patriots_first, patriots), FactionSet{});
}

// 1.10: the only Command that involves this Leader is a March to the Militia.
TEST(NonPlayerStroke, IsCompletedEvenWhereNoBoxInvolvesTheLeader) {
  State state = empty_board();
  state.treaty = true;
  state.move(Piece::french_regular, 1, Space::available, Space::florida);
  state.move(Piece::underground_militia, 1, Space::available, Space::georgia);
  state.leader_space[Faction::french] = Space::florida;
  Game game(state);
  NonPlayer flowchart;
  game.players = {&flowchart, &flowchart, &flowchart, &flowchart};
  play_stroke(game, Faction::french);
  EXPECT_EQ(game.state.count(Piece::french_regular, Space::georgia), 1);
}

}  // namespace
}  // namespace coinsim::liberty::bot_test

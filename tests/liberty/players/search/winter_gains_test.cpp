#include "coinsim/liberty/players/search/winter_gains.h"

#include <gtest/gtest.h>

namespace coinsim::liberty {
namespace {

using enum Piece;

State with(std::initializer_list<std::tuple<Space, Piece, int>> placed) {
  State state = empty_board();
  for (const auto& [space, piece, number] : placed) {
    state.move(piece, number, Space::available, space);
  }
  return state;
}

TEST(WinterGains, TheBritishSpendTheirEarningsOnTheMostPopulousSpaceFirst) {
  // 6.3.1: Boston and the Fort earn 1 each. 6.4.1: those buy two levels of Virginia's 2 Population.
  State state = with({{Space::boston, british_regular, 1},
                      {Space::boston, tory, 1},
                      {Space::virginia, british_regular, 1},
                      {Space::virginia, tory, 1},
                      {Space::virginia, british_fort, 1}});
  EXPECT_EQ(winter_gains(state), (WinterGains{4, 0}));
  state.resources[Faction::british] = 9;
  EXPECT_EQ(winter_gains(state), (WinterGains{6, 0}));
  state.propaganda[Space::boston] = 8;
  EXPECT_EQ(winter_gains(state), (WinterGains{5, 0}));
}

TEST(WinterGains, CubesThatHoldOffACommitteeCostAResourceOrAShift) {
  // 6.2.1
  State state = with({{Space::virginia, tory, 2}, {Space::virginia, underground_militia, 1}});
  state.resources[Faction::patriots] = 2;
  EXPECT_EQ(winter_gains(state), (WinterGains{-2, 0}));
  state.resources[Faction::british] = 1;
  EXPECT_EQ(winter_gains(state), (WinterGains{0, 0}));
}

TEST(Threats, ComeFromEnoughUnitsNextDoor) {
  // 1.7: two more Rebellion pieces end British Control of Virginia, and with it two levels of its 2
  // Population (6.4.1).
  State state = with({{Space::virginia, british_regular, 1},
                      {Space::virginia, tory, 1},
                      {Space::north_carolina, underground_militia, 1},
                      {Space::georgia, continental, 5}});
  EXPECT_EQ(threats_in(state).march[Faction::patriots], 0);
  state.move(continental, 1, Space::georgia, Space::north_carolina);
  EXPECT_EQ(threats_in(state).march[Faction::patriots], 4);

  // 3.4.4: a Raid needs Opposition. 6.4.2: North Carolina has one level left to buy.
  state.move(underground_war_party, 2, Space::available, Space::southwest);
  EXPECT_EQ(threats_in(state).raid, 0);
  state.shift(Space::north_carolina, 1, Level::active_opposition);
  EXPECT_EQ(threats_in(state).raid, 2);
  EXPECT_EQ(threats_in(state).march[Faction::indians], 2);
}

TEST(WinterGains, WarPartiesThatGoUnsuppliedLeaveTheSpaceToACommittee) {
  // 6.2.1, 6.4.2: the Raid marker takes one Resource, and a level the other.
  State state = with(
      {{Space::virginia, underground_war_party, 1}, {Space::virginia, underground_militia, 1}});
  state.resources[Faction::patriots] = 2;
  state.raids[Space::virginia] = 1;
  EXPECT_EQ(winter_gains(state), (WinterGains{0, 2}));
  state.resources[Faction::indians] = 1;
  EXPECT_EQ(winter_gains(state), (WinterGains{0, 0}));
}

}  // namespace
}  // namespace coinsim::liberty

// The other reading of each ruling that a position's [rules] table can choose.
#include "liberty/players/non_player/solo_table.h"

namespace coinsim::liberty::bot_test {
namespace {

using OtherReading = SoloTable;

TEST_F(OtherReading, PatriotsBattleOnlyWhereARoyalistIsActive) {
  state.rules.patriots_battle_active_only = true;
  put(virginia, {{continental, 2}, {underground_war_party, 1}});
  const State before = state;
  EXPECT_THAT(turn(patriots), Not(Contains(StartsWith("battle"))));
  state = before;
  put(georgia, {{continental, 5}, {tory, 1}});
  const Orders orders = turn(patriots);
  EXPECT_THAT(orders, Contains("battle georgia"));
  EXPECT_THAT(orders, Not(Contains("battle virginia")));
}

TEST_F(OtherReading, PatriotsStrikeForOneUnit) {
  put(virginia, {{continental, 2}, {tory, 3}});
  const State before = state;
  EXPECT_THAT(box(patriots, {Verb::rally, Verb::skirmish}), Contains("skirmish virginia 2 tories"));
  state = before;
  state.rules.patriots_strike_one = true;
  EXPECT_THAT(box(patriots, {Verb::rally, Verb::skirmish}), Contains("skirmish virginia 1 tory"));
}

TEST_F(OtherReading, ABritishSkirmishSparesForts) {
  put(virginia, {{british_regular, 2}, {patriot_fort, 1}});
  const State before = state;
  const Terms skirmish{.kind = Terms::Kind::granted, .verbs = Verb::skirmish};
  EXPECT_THAT(granted(british, skirmish), Contains("skirmish virginia 1 patriot-fort"));
  state = before;
  state.rules.british_skirmish_spares_forts = true;
  EXPECT_THAT(granted(british, skirmish), Not(Contains(StartsWith("skirmish"))));
}

TEST_F(OtherReading, AScoutNeedsNoTarget) {
  put(georgia, {{underground_war_party, 2}, {british_regular, 4}});
  leave_available(underground_war_party, 0);
  const State before = state;
  EXPECT_THAT(turn(indians), Not(Contains(StartsWith("scout"))));
  state = before;
  state.rules.scout_without_target = true;
  EXPECT_THAT(turn(indians).front(), StartsWith("scout"));
}

}  // namespace
}  // namespace coinsim::liberty::bot_test

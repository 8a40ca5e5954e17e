#include "rebellion1775/game/fixture.h"

namespace coinsim::rebellion1775 {
namespace {

using testing::HasSubstr;
using RebellionTurn = SmallGame;

TEST_F(RebellionTurn, ControlNeedsAUnitAndNoEnemyOrIndependentNative) {
  const auto controlled = [&] { return box.board.controlled(forces, british); };
  EXPECT_FALSE(controlled());
  put(british, farm, {{0, 0, 1}});
  EXPECT_EQ(controlled(), ColonySet(box.board.colony_of[farm]));
  forces.set(port, {}, 1);
  EXPECT_FALSE(controlled());
  put(british, port, {{1}});
  EXPECT_TRUE(controlled());
  put(americans, port, {{0, 1}});
  EXPECT_FALSE(controlled());
}

TEST_F(RebellionTurn, FourUnitsAndOnlyTheFactionsOwnFledGoToCitiesOfControlledColonies) {
  put(british, farm, {{1}});
  put(british, isle, {{0, 1}});
  fled[british] = {{2, 3, 1, 2}};
  Turn turn = begin_turn();
  EXPECT_EQ(turn.reinforcements(), (Army{{4 + 2}}));
  EXPECT_EQ(turn.state().fled[british], (Army{{0, 3, 1, 2}}));
  EXPECT_THAT(refused(turn, Reinforce{farm, {{1}}}), HasSubstr("City"));
  EXPECT_THAT(refused(turn, Reinforce{town, {{1}}}), HasSubstr("City"));
  EXPECT_THAT(refused(turn, Reinforce{port, {{7}}}), HasSubstr("not among"));
  turn.take(Reinforce{port, {{5}}});
  EXPECT_THAT(refused(turn, PlayCard{march}), HasSubstr("placed first"));
  turn.take(Reinforce{isle, {{1}}});
  EXPECT_EQ(turn.state().forces.army(british, isle), (Army{{1, 1}}));
}

TEST_F(RebellionTurn, ReinforcementsStopWithTheStockpile) {
  put(british, port, {{33}});
  EXPECT_EQ(begin_turn().reinforcements(), (Army{{2}}));
}

TEST_F(RebellionTurn, WithNoColonyNothingIsPlacedAndTheFledWait) {
  put(british, port, {{1}});
  put(americans, farm, {{1}});
  fled[british] = {{2}};
  EXPECT_EQ(begin_turn().reinforcements(), Army{});
  EXPECT_EQ(begin_turn().state().fled[british], (Army{{2}}));
}

TEST_F(RebellionTurn, ExactlyOneMovementCardIsPlayed) {
  Turn turn = begin_turn();
  EXPECT_THAT(refusal_of([&] { after(turn); }), HasSubstr("Movement card must be played"));
  turn.take(PlayCard{march});
  EXPECT_THAT(refused(turn, PlayCard{truce}), HasSubstr("only one"));
  EXPECT_THAT(refused(turn, PlayCard{march}), HasSubstr("not in the hand"));
}

TEST_F(RebellionTurn, AnArmyMixesFactionsButNeedsAnActiveUnit) {
  put(british, hill, {{2, 2, 1, 1}});
  Turn turn = turn_with(march);
  EXPECT_THAT(refused(turn, MoveArmy{hill, farm, {{0, 2, 1}}}), HasSubstr("active faction"));
  EXPECT_THAT(refused(turn, MoveArmy{hill, farm, {{3}}}), HasSubstr("not there"));
  turn.take(MoveArmy{hill, farm, {{1, 1, 1, 1}}});
  EXPECT_EQ(turn.state().forces.army(british, farm), (Army{{1, 1, 1, 1}}));
  EXPECT_EQ(turn.state().forces.army(british, hill), (Army{{1, 1}}));
}

TEST_F(RebellionTurn, EachUnitMovesOnceAndTheCardLimitsTheArmies) {
  put(british, hill, {{3, 1}});
  put(british, ferry, {{1}});
  Turn turn = turn_with(march);
  turn.take(MoveArmy{hill, ferry, {{1, 1}}});
  EXPECT_THAT(refused(turn, MoveArmy{ferry, town, {{2}}}), HasSubstr("have moved"));
  EXPECT_THAT(refused(turn, MoveArmy{ferry, town, {{1, 1}}}), HasSubstr("have moved"));
  turn.take(MoveArmy{ferry, town, {{1}}});
  EXPECT_THAT(refused(turn, MoveArmy{hill, farm, {{1}}}), HasSubstr("no more Armies"));
}

TEST_F(RebellionTurn, AnArmyGoesUpToItsDistanceOverBordersAndCrossings) {
  put(british, ferry, {{1}});
  Turn turn = turn_with(march);
  EXPECT_EQ(turn.destinations(ferry, turn.movement()), AreaSet(town) | hill | farm);
  EXPECT_THAT(refused(turn, MoveArmy{ferry, port, {{1}}}), HasSubstr("cannot reach"));
  turn.take(PlayCard{haste});
  EXPECT_EQ(turn.movement().armies, 3);
  turn.take(MoveArmy{ferry, port, {{1}}});
}

TEST_F(RebellionTurn, AnArmyStopsAtEnemiesAndIndependentNatives) {
  const auto reach = [&] { return begin_turn().destinations(ferry, {Way::land, 1, 4}); };
  put(british, hill, {{0, 1, 0, 1}});
  EXPECT_EQ(reach(), AreaSet(town) | hill | farm | port);
  forces.set(hill, {}, 1);
  EXPECT_EQ(reach(), AreaSet(town) | hill);
  put(americans, town, {{1}});
  EXPECT_EQ(reach(), AreaSet(town));
}

TEST_F(RebellionTurn, NativesJoinAnArmyThatEntersAndLeaveWhenLeftAlone) {
  put(british, ferry, {{2, 0, 0, 1}});
  forces.set(hill, {}, 2);
  Turn turn = turn_with(march);
  turn.take(MoveArmy{ferry, hill, {{2}}});
  const Forces& now = turn.state().forces;
  EXPECT_EQ(now.army(british, hill), (Army{{2, 0, 0, 2}}));
  EXPECT_EQ(now.independent(), AreaSet(ferry));
  EXPECT_EQ(now.independent_natives(ferry), 1);
  EXPECT_EQ(now.occupied(british), AreaSet(hill));
}

TEST_F(RebellionTurn, WarshipsMoveTwoArmiesEachOnItsOwnWater) {
  put(british, port, {{1}});
  put(british, hill, {{1}});
  Turn turn = turn_with(warship);
  EXPECT_THAT(refused(turn, MoveArmy{port, ferry, {{1}}}), HasSubstr("cannot reach"));
  EXPECT_THAT(refused(turn, MoveArmy{port, farm, {{1}}}), HasSubstr("cannot reach"));
  turn.take(MoveArmy{port, town, {{5}}});
  turn.take(MoveArmy{hill, ferry, {{1}}});
  EXPECT_EQ(turn.movement().armies, 0);
}

TEST_F(RebellionTurn, BoatsMoveTwoArmiesOfThreeOverOneWaterToOneArea) {
  box.board.waters[town] |= box.board.waters[hill];
  put(british, port, {{1}});
  put(british, isle, {{2}});
  put(british, hill, {{1}});
  Turn turn = turn_with(boat);
  EXPECT_THAT(refused(turn, MoveArmy{port, town, {{4}}}), HasSubstr("too large"));
  turn.take(MoveArmy{port, town, {{3}}});
  EXPECT_THAT(refused(turn, MoveArmy{port, isle, {{1}}}), HasSubstr("cannot reach"));
  EXPECT_THAT(refused(turn, MoveArmy{hill, town, {{1}}}), HasSubstr("cannot reach"));
  turn.take(MoveArmy{isle, town, {{2}}});
  EXPECT_EQ(turn.state().forces.army(british, town), (Army{{5}}));
}

TEST_F(RebellionTurn, BenedictArnoldTurnsAContinentalAnywhere) {
  put(americans, ferry, {{2}});
  put(americans, town, {{0, 2}});
  Turn turn = begin_turn();
  EXPECT_THAT(refused(turn, PlayCard{arnold, town}), HasSubstr("nothing there"));
  turn.take(PlayCard{arnold, ferry});
  EXPECT_EQ(turn.state().forces.armies(ferry), (Armies{{Army{{1}}, Army{{1}}}}));
  EXPECT_EQ(turn.state().stockpile.of(americans, Kind::regulars), 40 - 1);
  EXPECT_EQ(turn.state().stockpile.of(british, Kind::regulars), 35 - 1);
}

TEST_F(RebellionTurn, EventsKeepToTheirPhasesSitesAndStockpiles) {
  put(british, farm, {{1}});
  forces.set(hill, {}, 2);
  Turn early = begin_turn();
  EXPECT_EQ(early.targets(hire), AreaSet(port));
  early.take(PlayCard{hire, port});
  EXPECT_EQ(early.state().forces.army(british, port), (Army{{0, 0, 2}}));

  Turn turn = turn_with(march);
  EXPECT_THAT(refused(turn, PlayCard{hire, port}), HasSubstr("phase is over"));
  EXPECT_EQ(turn.targets(council), AreaSet(port));
  turn.take(PlayCard{council, port});
  EXPECT_EQ(turn.state().forces.army(british, port)[Kind::natives], 4);
  EXPECT_THAT(refused(turn, PlayCard{haste}), HasSubstr("phase is over"));
  EXPECT_THAT(refused(turn, MoveArmy{farm, port, {{1}}}), HasSubstr("before the Battle"));
}

TEST_F(RebellionTurn, APlayerIsShownItsPartnersHandAndNoEnemys) {
  const Turn turn(box, state(), Faction::patriots, {{march, boat, warship, truce}});
  EXPECT_EQ(turn.hands(), (Hands{{CardSet(), CardSet(), warship, truce}}));
}

TEST(RebellionAreas, ASetSpansBothWords) {
  const AreaSet set = AreaSet(AreaId{127}) | AreaId{64} | AreaId{63} | AreaId{0};
  std::vector<std::size_t> members;
  for (const AreaId area : set - AreaId{0}) members.push_back(index(area));
  EXPECT_THAT(members, testing::ElementsAre(63, 64, 127));
  EXPECT_EQ(set.size(), 4);
  EXPECT_FALSE(set.has(AreaId{1}) || set.has(AreaId{65}));
}

}  // namespace
}  // namespace coinsim::rebellion1775

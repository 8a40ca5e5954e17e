// The Events of pages 12 and 13, as the practice decks give them.
#include "rebellion1775/game/fixture.h"

namespace coinsim::rebellion1775 {
namespace {

using testing::HasSubstr;
using RebellionEvents = PracticeGame;

TEST_F(RebellionEvents, NewYorkBayLandsAmongEnemiesAndIsPinnedThere) {
  const AreaId city = at("new-york-city");
  put(americans, city, {{0, 2}});
  Turn turn = turn_of(Faction::british_regulars);
  EXPECT_EQ(turn.targets(card(turn, "new-york-bay").card), AreaSet(city));
  play(turn, "new-york-bay", city);
  EXPECT_EQ(turn.state().forces.army(british, city), (Army{{2, 0, 4}}));
  play(turn, "march-2x2");
  EXPECT_FALSE(turn.origins());
  EXPECT_THAT(refused(turn, MoveArmy{city, at("morristown"), {{1}}}), HasSubstr("pinned"));
}

TEST_F(RebellionEvents, AlliesThatAnEventPlacesMoveOnlyWithAUnitOfTheFaction) {
  put(americans, at("savannah"), {{0, 2}});
  put(british, at("augusta"), {{1}});
  Turn turn = turn_of(Faction::continentals);
  play(turn, "french-in-savannah", at("savannah"));
  play(turn, "march-2x2");
  EXPECT_EQ(turn.state().forces.army(americans, at("savannah")), (Army{{0, 2, 4}}));
  EXPECT_FALSE(turn.origins());
}

TEST_F(RebellionEvents, ArnoldComesInTheMovementPhaseAndIsPinnedOnlyIfEnemiesRemain) {
  put(americans, at("albany"), {{2}});
  put(americans, at("camden"), {{1}});
  for (const char* area : {"albany", "camden"}) {
    Turn turn = turn_of(Faction::british_regulars);
    play(turn, "march-2x2");
    play(turn, "benedict-arnold", at(area));
    EXPECT_EQ(turn.origins().has(at(area)), at(area) == at("camden"));
  }
}

TEST_F(RebellionEvents, BrantAndLouisTakeTheFledNativesOfBothSides) {
  fled = {{Army{{0, 0, 1, 2}}, Army{{0, 0, 0, 3}}}};
  for (const auto& [faction, event] : {std::pair(Faction::british_regulars, "joseph-brant"),
                                       {Faction::continentals, "colonel-louis"}}) {
    const Side side = side_of(faction);
    forces.set(at("wyoming"), {});
    put(side, at("wyoming"), {{1}});
    Turn turn = turn_of(faction);
    play(turn, event, at("wyoming"));
    EXPECT_EQ(turn.state().forces.army(side, at("wyoming")), (Army{{1, 0, 0, 5}}));
    EXPECT_EQ(turn.state().fled, (Armies{{Army{{0, 0, 1}}}}));
  }
}

TEST_F(RebellionEvents, LightDragoonsPassEnemiesAndFightOnlyWhereTheyStop) {
  choose("siege-of-quebec");
  put(british, at("long-island"), {{2}});
  put(americans, at("new-york-city"), {{1}});
  Turn turn = turn_of(Faction::british_regulars);
  play(turn, "march-2x2");
  const MoveArmy beyond{at("long-island"), at("west-point"), {{2}}};
  EXPECT_THAT(refused(turn, beyond), HasSubstr("cannot reach"));
  play(turn, "light-dragoons");
  turn.take(beyond);
  EXPECT_FALSE(turn.state().forces.contested());
}

TEST_F(RebellionEvents, ButlerGivesEachBattleARollFirstInWhichOnlyHitsCount) {
  box.dice[british] = {{always_hits, always_flees, always_commands, always_commands}};
  box.dice[americans].fill(always_hits);
  for (const char* area : {"albany", "camden"}) {
    forces.set(at(area), {{Army{{2, 1, 1}}, Army{{2}}}});
  }
  Turn turn = turn_of(Faction::loyalists);
  play(turn, "march-2x2");
  play(turn, "john-butler");
  const State end = after(turn);
  for (const char* area : {"albany", "camden"}) {
    EXPECT_EQ(end.forces.armies(at(area)), (Armies{{Army{{2, 1, 1}}}}));
  }
  EXPECT_TRUE(player.commanded.empty());
}

TEST_F(RebellionEvents, LoyaltiesRearrangeAControlledColonyThatHasALoyalist) {
  put(british, at("kanawha"), {{2, 1, 1}});
  put(british, at("dover"), {{1}});
  put(british, at("camden"), {{0, 1}});
  put(americans, at("charleston"), {{1}});
  Turn turn = turn_of(Faction::loyalists);
  const auto relocate = [&](const char* to) {
    return Relocate{{at("kanawha"), at(to), {{2, 0, 1}}}};
  };
  EXPECT_THAT(refused(turn, relocate("norfolk")), HasSubstr("within the Colony"));
  EXPECT_THAT(refused(turn, card(turn, "british-loyalties", at("camden"))), HasSubstr("nothing"));
  play(turn, "british-loyalties", at("kanawha"));
  EXPECT_THAT(refused(turn, relocate("pittsburgh")), HasSubstr("within the Colony"));
  turn.take(relocate("norfolk"));
  EXPECT_EQ(turn.unmoved(at("norfolk")), (Army{{2, 0, 1}}));
  play(turn, "march-2x2");
  EXPECT_FALSE(turn.rearranging());

  // Only Delaware has Loyalists now, its reinforcements.
  forces = {};
  put(british, at("kanawha"), {{2}});
  put(british, at("dover"), {{1}});
  const Turn regulars_only = turn_of(Faction::loyalists);
  EXPECT_EQ(regulars_only.targets(card(turn, "british-loyalties").card), AreaSet(at("dover")));
}

TEST_F(RebellionEvents, ExtraMovementGoesWithATruceButNotByWater) {
  for (const auto& [faction, event, water] :
       {std::tuple(Faction::loyalists, "queens-rangers", "boat"),
        {Faction::patriots, "sons-of-liberty", "boat"},
        {Faction::continentals, "george-washington", "warship"}}) {
    Turn afloat = turn_of(faction);
    EXPECT_THAT(refused(afloat, card(afloat, event)), HasSubstr("must follow"));
    play(afloat, water);
    EXPECT_THAT(refused(afloat, card(afloat, event)), HasSubstr("may go with"));
    Turn ashore = turn_of(faction);
    play(ashore, "truce");
    play(ashore, event);
    EXPECT_EQ(ashore.movement().armies + ashore.movement().distance, 3 + 2 + 1);
  }
}

// The example of page 13.
TEST_F(RebellionEvents, JanuaryFirstSendsTwoOfThreeAndOneOfTwoToTheFledBox) {
  choose("siege-of-quebec");
  put(americans, at("montreal"), {{0, 3}});
  put(americans, at("trois-rivieres"), {{0, 2}});
  put(americans, at("albany"), {{0, 2}});
  Turn turn = turn_of(Faction::loyalists);
  play(turn, "january-1-1776");
  EXPECT_EQ(turn.state().forces.army(americans, at("montreal")), (Army{{0, 1}}));
  EXPECT_EQ(turn.state().fled[americans], (Army{{0, 2 + 1}}));
}

TEST_F(RebellionEvents, MontgomeryMovesTheWinnersOnOnceWithAContinental) {
  choose("siege-of-quebec");
  box.dice[british].fill(always_flees);
  forces.set(at("montreal"), {{Army{{1}}, Army{{1, 2}}}});
  put(british, at("trois-rivieres"), {{1}});
  Turn turn = turn_of(Faction::continentals);
  play(turn, "march-2x2");
  after(turn);
  EXPECT_EQ(player.advances_offered, 0);
  play(turn, "montgomery");
  player.onward = {at("montreal"), at("trois-rivieres"), {{1, 1}}};
  EXPECT_EQ(after(turn).forces.armies(at("trois-rivieres")), (Armies{{Army{}, Army{{1, 1}}}}));
  EXPECT_EQ(player.advances_offered, 1);
  player.onward->units = {{0, 2}};
  EXPECT_THAT(refusal_of([&] { after(turn); }), HasSubstr("active faction"));
}

TEST_F(RebellionEvents, RevereNeedsACityButNoControl) {
  put(british, at("plymouth"), {{1}});
  Turn turn = turn_of(Faction::patriots);
  EXPECT_THAT(refused(turn, card(turn, "paul-revere", at("worcester"))), HasSubstr("nothing"));
  play(turn, "paul-revere", at("boston"));
  EXPECT_EQ(turn.state().forces.army(americans, at("boston")), (Army{{0, 2}}));
}

// The lone Patriot would fall to the Regular's Hit if the two new ones came after it.
TEST_F(RebellionEvents, BetsyRossTurnsFleeingLoyalistsBeforeTheBritishHits) {
  box.dice[british] = {{always_hits, always_flees, always_flees, always_flees}};
  box.dice[americans].fill(always_hits);
  forces.set(at("albany"), {{Army{{1, 2, 1}}, Army{{0, 1}}}});
  Turn turn = turn_of(Faction::patriots);
  play(turn, "march-2x2");
  play(turn, "betsy-ross");
  const State end = after(turn);
  EXPECT_EQ(end.forces.armies(at("albany")), (Armies{{Army{}, Army{{0, 1 + 2 - 1}}}}));
  EXPECT_EQ(end.fled[british], (Army{{0, 0, 1}}));
  EXPECT_EQ(end.stockpile.of(british, Kind::militia), 45);
  EXPECT_EQ(end.stockpile.of(americans, Kind::militia), 45 - 2);
}

}  // namespace
}  // namespace coinsim::rebellion1775

#include <set>

#include "rebellion1775/game/fixture.h"

namespace coinsim::rebellion1775 {
namespace {

using testing::ElementsAre;
using RebellionGame = SmallGame;

TEST_F(RebellionGame, OneSidePlacesFourUnitsAFactionAndThenTheOther) {
  std::set<Faction> firsts;
  for (int number = 1; number <= 30; ++number) {
    player.set_ups.clear();
    Game fresh = game(number);
    fresh.set_up();
    ASSERT_EQ(player.set_ups.size(), 16);
    firsts.insert(player.set_ups[0]);
    for (int i = 0; i < 16; ++i) {
      EXPECT_EQ(side_of(player.set_ups[i]) == side_of(player.set_ups[0]), i < 8);
    }
    EXPECT_EQ(fresh.state().forces.army(british, port), (Army{{1 + 4, 4}}));
    EXPECT_EQ(fresh.state().forces.army(americans, town), (Army{{4, 1 + 4}}));
  }
  EXPECT_EQ(firsts.size(), 4);
}

TEST_F(RebellionGame, TheStockpileHasEveryOtherCubeAndFourNatives) {
  const Stockpile left = state_with(box.board, box.board.start).stockpile;
  std::vector<int> counts;
  for (const Side side : sides) {
    for (const Kind kind : kinds) counts.push_back(left.of(side, kind));
  }
  EXPECT_THAT(counts, ElementsAre(35 - 1, 45, 12, 4, 40, 45 - 1, 10, 4));
}

TEST_F(RebellionGame, TheBagGivesEachFactionOneTurnARoundInAnyOrder) {
  std::set<std::vector<Faction>> orders;
  for (int number = 1; number <= 200; ++number) {
    Game played = game(number);
    played.resume({state()});
    player.turns.clear();
    while (played.state().round == 1) played.play_turn();
    ASSERT_THAT(player.turns, testing::UnorderedElementsAreArray(factions));
    orders.insert(player.turns);
  }
  EXPECT_EQ(orders.size(), 24);
}

TEST_F(RebellionGame, TheDefenderRollsFirstAndHitsGoToTheStockpile) {
  box.dice[british].fill(always_hits);
  box.dice[americans].fill(always_hits);
  put(british, ferry, {{3}});
  put(americans, ferry, {{1, 1}});
  const State end = after(turn_with(march));
  // Two Hits leave one Regular. It kills the Patriot, and falls to the Continental.
  EXPECT_EQ(end.forces.armies(ferry), (Armies{{Army{}, Army{{1}}}}));
  EXPECT_EQ(end.stockpile.of(british, Kind::regulars), 35);
  EXPECT_EQ(end.stockpile.of(americans, Kind::militia), 45);
}

TEST_F(RebellionGame, EachKindRollsUpToItsMostAndTheOwnerPicksTheLoss) {
  box.dice[british].fill(always_hits);
  box.dice[americans].fill({2, 6, 0, 0});
  player.losses = Losses::regulars_first;
  put(british, ferry, {{4, 6}});
  put(americans, ferry, {{3, 1}});
  EXPECT_EQ(after(turn_with(march)).forces.army(british, ferry), (Army{{4 - 2 - 1, 6}}));
}

TEST_F(RebellionGame, UnitsThatFleeWaitInTheFledBoxAndNativesFleeInPairs) {
  box.dice[americans].fill(always_flees);
  put(british, ferry, {{1, 0, 0, 3}});
  put(americans, ferry, {{1, 2, 0, 1}});
  const State end = after(turn_with(march));
  EXPECT_EQ(end.fled, (Armies{{Army{{0, 0, 0, 1}}, Army{{1, 2, 0, 1}}}}));
  EXPECT_EQ(end.forces.army(british, ferry), (Army{{1, 0, 0, 2}}));
}

TEST_F(RebellionGame, NativesWhoAloneSurviveABattleAreIndependent) {
  box.dice[british].fill(always_hits);
  box.dice[americans].fill(always_hits);
  player.losses = Losses::regulars_first;
  put(british, ferry, {{1, 0, 0, 1}});
  put(americans, ferry, {{1}});
  EXPECT_EQ(after(turn_with(march)).forces.independent(), AreaSet(ferry));
}

TEST_F(RebellionGame, ACommandMovesAUnitNextDoorButNotIntoTheEnemy) {
  box.dice[americans].fill(always_commands);
  put(british, hill, {{1}});
  put(americans, hill, {{0, 2}});
  put(british, town, {{0, 1}});
  player.exit = farm;
  const State end = after(turn_with(march));
  EXPECT_EQ(player.exits_offered, AreaSet(farm));
  EXPECT_EQ(end.forces.army(americans, farm), (Army{{0, 2}}));
  EXPECT_EQ(end.fled, Armies{});
  player.exit = town;
  EXPECT_THAT(refusal_of([&] { after(turn_with(march)); }), testing::HasSubstr("Command"));
}

TEST_F(RebellionGame, ACommandMayEnterIndependentNativesWhoBecomeAllies) {
  box.dice[americans].fill(always_commands);
  put(british, hill, {{1}});
  put(americans, hill, {{0, 1}});
  forces.set(farm, {}, 2);
  player.exit = farm;
  EXPECT_EQ(after(turn_with(march)).forces.army(americans, farm), (Army{{0, 1, 0, 2}}));
}

TEST_F(RebellionGame, ACommandMayJoinABattleToComeButCrossesNoWater) {
  box.dice[americans].fill(always_commands);
  for (const AreaId area : {town, ferry}) forces.set(area, {{Army{{1}}, Army{{1}}}});
  player.exit = town;
  EXPECT_THAT(refusal_of([&] { after(turn_with(march)); }), testing::HasSubstr("Command"));
  // The Continental from ferry has joined the battle in town, and cannot be sent there again.
  EXPECT_EQ(player.commanded.back()[americans], (Army{{2}}));
  EXPECT_EQ(player.exits_offered, AreaSet(hill));
}

TEST_F(RebellionGame, FleesComeBeforeHitsAndHitsBeforeCommands) {
  box.dice[americans] = {{always_hits, always_flees, always_commands, always_commands}};
  put(british, hill, {{1}});
  put(americans, hill, {{1, 1, 1}});
  player.exit = farm;
  const State end = after(turn_with(march));
  EXPECT_THAT(player.commanded, ElementsAre(Armies{{Army{}, Army{{1, 0, 1}}}}));
  EXPECT_EQ(end.forces.army(americans, farm), (Army{{0, 0, 1}}));
}

TEST_F(RebellionGame, UnitsBeyondTheBoxNeverComeBack) {
  put(americans, town, {{0, 0, 12}});
  forces.set(hill, {}, 20);
  Stockpile left = state().stockpile;
  for (const Kind kind : {Kind::allies, Kind::natives}) {
    EXPECT_EQ(left.take(americans, kind, 4), 0);
    left.of(americans, kind) += 3;
    EXPECT_EQ(left.take(americans, kind, 4), 1);
  }
  box.board.start.set(hill, {}, 16);
  EXPECT_EQ(state_with(box.board, box.board.start).stockpile.of(british, Kind::natives), 18 - 16);
}

TEST_F(RebellionGame, TheAttackerOrdersTheBattlesAndAnEventChangesTheDiceOfAll) {
  box.dice[british].fill(always_flees);
  box.dice[americans].fill(always_commands);
  for (const AreaId area : {hill, ferry}) {
    put(british, area, {{1}});
    put(americans, area, {{1}});
  }
  Turn turn = turn_with(march);
  turn.take(PlayCard{aim});
  const State end = after(turn);
  EXPECT_THAT(player.battles_chosen, ElementsAre(ferry, hill));
  EXPECT_EQ(end.forces.occupied(british), AreaSet(hill) | ferry);
  EXPECT_FALSE(end.forces.occupied(americans));
}

// Two Events are kept, so three times in seven the card drawn leaves no Movement card.
TEST_F(RebellionGame, AHandIsDrawnUpToThreeAndAgainIfItCannotMove) {
  const Faction regulars = Faction::british_regulars;
  int redrawn = 0;
  for (int number = 1; number <= 100; ++number) {
    Turn turn(box, state(), regulars, {{CardSet{march, hire, aim}}});
    turn.take(PlayCard{march});
    Game played = game(number);
    played.take_over(turn);
    const CardSet hand = played.hands()[regulars];
    EXPECT_EQ(played.state().played[regulars], CardSet(march));
    EXPECT_TRUE(hand.size() == 3 && hand & box.decks[regulars].movement && !hand.has(march));
    redrawn += hand.has(hire) && hand.has(aim) ? 0 : 1;
  }
  EXPECT_GT(redrawn, 20);
  EXPECT_LT(redrawn, 60);
}

TEST_F(RebellionGame, TwoTrucesOfASideEndTheGameWithARoundFromTheThird) {
  const auto last_round = [&](int round, std::initializer_list<Faction> truces) {
    Start start{state()};
    start.state.round = round;
    for (const Faction faction : truces) start.state.played[faction] = truce;
    for (const Faction faction : factions) {
      if (!start.state.played[faction]) start.hands[faction] = {truce, march, boat};
    }
    Game played = game();
    played.resume(start);
    while (!played.state().over && played.state().round <= 3) played.play_turn();
    return played.state().over ? played.state().round : 0;
  };
  EXPECT_EQ(last_round(2, {Faction::continentals, Faction::patriots}), 3);
  EXPECT_EQ(player.turns.size(), 8);
  EXPECT_EQ(last_round(3, {Faction::british_regulars, Faction::loyalists}), 3);
  EXPECT_EQ(last_round(3, {Faction::loyalists, Faction::patriots}), 0);
}

TEST_F(RebellionGame, ATruceThatIsTheOnlyMovementCardMustBePlayed) {
  Turn turn(box, state(), Faction::british_regulars, {{CardSet{truce, hire, aim}}});
  EXPECT_THAT(refusal_of([&] { after(turn); }), testing::HasSubstr("must be played"));
  turn.take(PlayCard{truce});
  EXPECT_TRUE(after(turn).played[Faction::british_regulars].has(truce));
}

}  // namespace
}  // namespace coinsim::rebellion1775

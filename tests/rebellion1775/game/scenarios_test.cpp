// The scenarios of pages 14 and 15, as the practice files give them.
#include "rebellion1775/game/fixture.h"

namespace coinsim::rebellion1775 {
namespace {

using RebellionScenarios = PracticeGame;

TEST_F(RebellionScenarios, TheIntroductoryOneHasListedUnitsSixCardsAndTwoRounds) {
  const Forces printed = box.board.start;
  choose("introductory");
  for (const Deck& deck : box.decks) {
    EXPECT_TRUE(deck.all.size() == 6 && deck.movement.size() == 4 && !deck.truce);
  }
  Game played = game();
  played.set_up();
  EXPECT_TRUE(player.set_ups.empty());
  const Forces& start = played.state().forces;
  for (const Side side : sides) {
    for (const Kind kind : {Kind::regulars, Kind::militia}) {
      EXPECT_EQ(start.units()[side][kind], printed.units()[side][kind] + 4);
    }
  }
  EXPECT_EQ(start.army(americans, at("trenton")) - printed.army(americans, at("trenton")),
            (Army{{0, 2}}));
  played.play_out();
  EXPECT_EQ(player.turns.size(), 2 * 4);
}

TEST_F(RebellionScenarios, TheSiegeStartsInRoundThreeAtSixPointsToSeven) {
  choose("siege-of-quebec");
  EXPECT_EQ(box.board.start.army(americans, at("montreal")), (Army{{1, 3}}));
  EXPECT_EQ(box.board.start.army(americans, at("ticonderoga")), (Army{{1, 1}}));
  EXPECT_EQ(box.board.around(box.board.areas), box.board.areas);
  EXPECT_FALSE(box.board.beside(box.board.waters[at("boston")]) - box.board.areas);
  Game played = game();
  played.set_up();
  EXPECT_EQ(played.state().round, 3);
  EXPECT_EQ(score(box.board, played.state()), (BySide<int>{{6, 7}}));
  for (const Faction faction : factions) {
    EXPECT_EQ(std::ranges::count(player.set_ups, faction), side_of(faction) == british ? 6 : 3);
  }
}

TEST_F(RebellionScenarios, TheSiegeCanEndWithItsFirstRound) {
  choose("siege-of-quebec");
  player.rushes = true;
  Start start{state_with(box.board, box.board.start)};
  for (const Faction faction : factions) start.hands[faction] = box.decks[faction].movement;
  Game played = game();
  played.resume(start);
  played.play_out();
  EXPECT_EQ(player.turns.size(), 4);
}

TEST_F(RebellionScenarios, ACityIsLostOnLeavingAndGainedWhenAFactionBeginsItsTurnThere) {
  choose("siege-of-quebec");
  put(british, at("quebec-city"), {{1}});
  const auto points = [&](const Turn& turn) { return score(box.board, turn.state())[british]; };
  EXPECT_EQ(points(turn_of(Faction::loyalists)), 0);
  Turn turn = turn_of(Faction::british_regulars);
  EXPECT_EQ(points(turn), 2);
  play(turn, "march-2x2");
  turn.take(MoveArmy{at("quebec-city"), at("montreal"), {{1}}});
  EXPECT_EQ(points(turn), 0);
}

TEST_F(RebellionScenarios, ACityWonInBattleScoresForNobodyYet) {
  choose("siege-of-quebec");
  box.dice[british].fill(always_flees);
  put(british, at("quebec-city"), {{1}});
  forces.place_flags(british, at("quebec-city"));
  put(americans, at("kennebec"), {{0, 1}});
  Turn turn = turn_of(Faction::patriots);
  play(turn, "march-2x2");
  turn.take(MoveArmy{at("kennebec"), at("quebec-city"), {{0, 1}}});
  EXPECT_EQ(score(box.board, turn.state()), (BySide<int>{{2, 0}}));
  EXPECT_EQ(score(box.board, after(turn)), (BySide<int>{{0, 0}}));
}

TEST_F(RebellionScenarios, EachFactionOfTheSiegeReinforcesInItsOwnPlaces) {
  choose("siege-of-quebec");
  put(british, at("quebec-city"), {{1}});
  put(british, at("boston"), {{1}});
  put(americans, at("montreal"), {{1}});
  for (const Side side : sides) forces.place_flags(side, box.board.cities);
  fled[british][Kind::militia] = 2;
  const auto begun = [&](Faction faction) { return Turn(box, state(), faction, {}); };
  EXPECT_EQ(begun(Faction::british_regulars).reinforceable(), AreaSet(at("boston")));
  EXPECT_EQ(begun(Faction::loyalists).reinforceable(), AreaSet(at("boston")) | at("quebec-city"));
  EXPECT_EQ(begun(Faction::patriots).reinforceable(), AreaSet(at("montreal")));
  EXPECT_EQ(begun(Faction::continentals).reinforceable(),
            AreaSet(at("plymouth")) | at("worcester") | at("springfield"));
  EXPECT_EQ(begun(Faction::loyalists).reinforcements(), (Army{{0, 3 + 2}}));
}

}  // namespace
}  // namespace coinsim::rebellion1775

#include <gtest/gtest.h>

#include "coinsim/liberty/players/search/players.h"
#include "coinsim/liberty/position.h"
#include "coinsim/liberty/rules/commands/action.h"
#include "coinsim/liberty/rules/sequence/sequence.h"

namespace coinsim::liberty {
namespace {

// Musters a Tory for the British, and otherwise Passes.
class Recruiter : public FlowchartFill {
 public:
  void act(Action& action) override {
    if (action.faction != Faction::british) return action.execute({Verb::pass});
    action.execute({Verb::muster, Space::new_york_city, Pieces{{Piece::tory, 1}}});
    action.execute({Verb::done});
  }
};

TEST(StepReplayer, ChangesRulesWhereAPlayerTookOverFromANonPlayer) {
  // 8.1: with none Available, only a player may take a Tory from the map (1.4.1).
  CardSteps begun{
      .start = edit_position(load_position("1776"), {{"deck.current", 25}, {"deck.next", 2}}),
      .steps = {step::Answered{Faction::patriots, Topic::stroke, Answer::no}},
      .non_players = all_factions};
  State& start = begun.start;
  start.move(Piece::tory, start.available(Piece::tory), Space::available, Space::quebec_city);

  Game game(start);
  CardSteps kept;
  game.card_steps = &kept;
  Recruiter recruiter;
  const StepReplayer taking_over(game, begun, recruiter);
  play_card(game);
  ASSERT_EQ(game.state.count(Piece::tory, Space::new_york_city),
            start.count(Piece::tory, Space::new_york_city) + 1);

  Game again(start);
  const StepReplayer following(again, kept, recruiter);
  play_card(again);
  EXPECT_TRUE(again.state == game.state);
}

TEST(TruncatedRollout, FinishesTheCardByTheRulesOfTheLastHandover) {
  // 8.1 spares only a non-player the Limited Command, so the rules decide the second turn.
  CardSteps of_players{
      .start = edit_position(load_position("1776"), {{"deck.current", 25}, {"deck.next", 2}})};
  of_players.start.sequence.acted = Faction::french;
  of_players.start.sequence.opening = Opening::command_only;
  CardSteps of_non_players = of_players;
  of_non_players.non_players = all_factions;
  CardSteps handed_over = of_non_players;
  handed_over.handovers.push_back({0, {}, Solo::no});

  TruncatedRollout rollout({}, {}, {});
  const auto chances = [&](const CardSteps& card_steps) {
    return rollout.after(card_steps, {}, {1, 1}).wins;
  };
  ASSERT_NE(chances(of_players), chances(of_non_players));
  EXPECT_EQ(chances(handed_over), chances(of_players));
}

}  // namespace
}  // namespace coinsim::liberty

#include <gtest/gtest.h>

#include "coinsim/liberty/moves/follower.h"
#include "coinsim/liberty/position.h"
#include "coinsim/liberty/search/sketch.h"
#include "coinsim/liberty/sequence/sequence.h"

namespace coinsim::liberty {
namespace {

// Musters a Tory for the British, and otherwise Passes.
class Recruiter : public Sketch {
 public:
  void act(Action& action) override {
    if (action.faction != Faction::british) return action.execute({Verb::pass});
    action.execute({Verb::muster, Space::new_york_city, Pieces{{Piece::tory, 1}}});
    action.execute({Verb::done});
  }
};

TEST(Follower, ChangesRulesWhereAPlayerTookOverFromANonPlayer) {
  // 8.1: with none Available, only a player may take a Tory from the map (1.4.1).
  Trail begun{
      .start = edit_position(load_position("1776"), {{"deck.current", 25}, {"deck.next", 2}}),
      .steps = {step::Answered{Faction::patriots, Topic::stroke, Answer::no}},
      .non_players = all_factions};
  State& start = begun.start;
  start.move(Piece::tory, start.available(Piece::tory), Space::available, Space::quebec_city);

  Game game(start);
  Trail kept;
  game.trail = &kept;
  Recruiter recruiter;
  const Follower taking_over(game, begun, recruiter);
  play_card(game);
  ASSERT_EQ(game.state.count(Piece::tory, Space::new_york_city),
            start.count(Piece::tory, Space::new_york_city) + 1);

  Game again(start);
  const Follower following(again, kept, recruiter);
  play_card(again);
  EXPECT_TRUE(again.state == game.state);
}

}  // namespace
}  // namespace coinsim::liberty

// Internal. The rulebook's non-players (8), who also pick at random for the Germans.
#pragma once

#include "coinsim/falling_sky/rules/sequence/sequence.h"

namespace coinsim::falling_sky {

class NonPlayer : public AllSeats {
 public:
  void act(Action& action) override;
  Answer answer(Game& game, const Question& question) override;
  int roll(int /*sides*/) override { return 0; }

  // For a trial of an Event: the faction playing it was made to do what its flowchart would not.
  bool was_unwilling = false;
  bool battle_was_fought = false;
};

// Any legal choice, by a player's rules: first a verb, and then an order that has it.
class RandomPlayer : public Player {
 public:
  void act(Action& action) override;
  Answer answer(Game& game, const Question& question) override;
};

}  // namespace coinsim::falling_sky

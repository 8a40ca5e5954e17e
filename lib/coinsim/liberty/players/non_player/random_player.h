// Internal. A player that picks among legal choices at random. It is the floor that other play is
// measured from, and it reaches corners of the rules that the non-players never do.
#pragma once

#include "coinsim/liberty/rules/commands/action.h"

namespace coinsim::liberty {

Order random_order(const Action& action, chance::Stream& stream);

class RandomPlayer : public Player {
 public:
  void act(Action& action) override;
  Answer answer(Game& game, const Question& question) override;
};

}  // namespace coinsim::liberty

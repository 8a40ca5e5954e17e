// Internal. What the evaluator is taught to say of each position of a game, by TD(λ).
//
// Going back from the result, each position's target blends the evaluator's opinion of the next
// position with that position's own target, less the luck of the cards and dice between them. A
// random turn says nothing of good play, so the targets before it start again from the evaluator.
#pragma once

#include "coinsim/liberty/players/search/luck.h"

namespace coinsim::liberty {

// How much of a target comes from beyond the next position. Much carries the result quickly to the
// opening, and little then takes the noise out, which is what a search needs most.
struct Lambda {
  float chances;
  float margins;
};

class Targets {
 public:
  // Luck is always the sum from the start of the game.
  Targets(const Outlook& result, const Chances& luck) : next_(result), later_luck_(luck) {}

  // For the position before the last one given. It has no target if a random turn followed.
  std::optional<Outlook> step_back(const Outlook& judged, const Chances& luck, bool was_random,
                                   Lambda lambda);

 private:
  Outlook next_;
  Chances later_luck_;
};

}  // namespace coinsim::liberty

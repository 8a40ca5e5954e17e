// Internal. What the evaluator is taught to say of each position of a game, by TD(λ).
//
// Going back from the result, each position's target blends the evaluator's opinion of the next
// position with that position's own target, less the luck of the cards and dice between them. A
// random turn says nothing of good play, so the targets before it start again from the evaluator.
#pragma once

#include "coinsim/search/outlook.h"

namespace coinsim::search {

// How much of a target comes from beyond the next position. Much carries the result quickly to the
// opening, and little then takes the noise out, which is what a search needs most.
struct Lambda {
  float chances;
  float margins;
};

template <class V>
class Targets {
 public:
  // Luck is always the sum from the start of the game.
  Targets(const Outlook<V>& result, const Chances<V>& luck) : next_(result), later_luck_(luck) {}

  // For the position before the last one given. It has no target if a random turn followed.
  std::optional<Outlook<V>> step_back(const Outlook<V>& judged, const Chances<V>& luck,
                                      bool was_random, Lambda lambda) {
    Outlook<V> target = next_;
    for (const auto faction : V::seats) {
      target.wins[faction] -= static_cast<float>(later_luck_[faction] - luck[faction]);
    }
    later_luck_ = luck;
    next_ = judged;
    if (was_random) return std::nullopt;
    for (const auto faction : V::seats) {
      next_.wins[faction] += lambda.chances * (target.wins[faction] - next_.wins[faction]);
    }
    for (std::size_t i = 0; i < next_.margins.size(); ++i) {
      next_.margins[i] += lambda.margins * (target.margins[i] - next_.margins[i]);
    }
    return target;
  }

 private:
  Outlook<V> next_;
  Chances<V> later_luck_;
};

}  // namespace coinsim::search

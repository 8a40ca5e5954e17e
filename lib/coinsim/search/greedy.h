// Internal. A lazy greedy search for a Command's orders.
//
// They are nearly independent: a Rally in one space is worth about the same whatever the others do.
// So each is valued once, the best is given, and only the one that then leads is valued again,
// until none gains.
#pragma once

#include "coinsim/search/partial_turn.h"

namespace coinsim::search {

// `Next` is an order, or a series of them.
template <class Next>
struct Candidate {
  Next next;
  float gain;
  std::optional<std::size_t> tried_at;  // the length of the turn when that was found
};

// Climbs to the best count of pieces nearby, in so many steps at most.
template <class V, class Next>
std::pair<Next, float> refined(const PartialTurn<V>& partial, Next next, float value, int steps) {
  for (Next before = next; steps > 0; --steps) {
    const Next left = std::exchange(before, next);
    for (const Next& other : variations(partial.action(), before)) {
      if (other == left) continue;
      const float other_value = partial.value_after(other);
      if (other_value > value) std::tie(next, value) = std::pair(other, other_value);
    }
    if (next == before) break;
  }
  return {next, value};
}

// Adds from the pool while that gains, and with `insist` the first even at a loss. `renew` brings
// the pool up to date for what has just been added.
template <class V, class Next>
void add_greedily(PartialTurn<V>& partial, std::vector<Candidate<Next>>& pool, bool insist,
                  int refinements, const auto& renew) {
  constexpr float worthless = PartialTurn<V>::worthless;
  while (!pool.empty()) {
    Candidate<Next>& best = *std::ranges::max_element(pool, {}, &Candidate<Next>::gain);
    if (best.gain <= (insist ? worthless / 2 : 0)) return;
    if (!partial.allows(best.next)) {
      best.gain = worthless;
    } else if (best.tried_at != partial.orders().size()) {
      best = {best.next, partial.value_after(best.next) - partial.value(), partial.orders().size()};
    } else {
      const auto [next, value] =
          refined(partial, best.next, partial.value() + best.gain, refinements);
      partial.add(next, value);
      insist = false;
      renew(next);
    }
  }
}

}  // namespace coinsim::search

// Internal. Improves a turn by small changes, judged by playing on and not by the evaluator alone.
#pragma once

#include "coinsim/liberty/players/search/players.h"

namespace coinsim::liberty {

struct Polishing {
  Seating later;  // from the next card on
  std::uint64_t seed = 0;
  std::int64_t games = 0;  // at most
  int threads = 1;
};

// `orders` are the rest of the action, less its `done`. The game must keep its steps.
TurnPlan polish(const Action& action, std::vector<Order> orders, const Evaluator& evaluator,
                const Polishing& how);

}  // namespace coinsim::liberty

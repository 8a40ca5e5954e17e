// Internal. A lazy greedy search for a Command's orders.
//
// They are nearly independent: a Rally in one space is worth about the same whatever the others do.
// So each is valued once, the best is given, and only the one that then leads is valued again,
// until none gains.
#pragma once

#include "coinsim/liberty/players/search/move_filter.h"
#include "coinsim/liberty/players/search/partial_turn.h"
#include "coinsim/liberty/players/search/shortlist.h"

namespace coinsim::liberty {

class Greedy {
 public:
  Greedy(Breadth breadth, std::size_t moves_valued);

  // Adds orders while they gain. A Command takes its first order even at a loss, and so does
  // anything with `insist`. That order involves one of the spaces of `leader`, if there are any.
  void extend(PartialTurn& partial, const OrderFilter& filter, SpaceSet leader = {},
              bool insist = false);

 private:
  struct Candidate {
    Order order;
    float gain;
    std::optional<std::size_t> tried_at;  // the length of the turn when that was found
  };

  void add_candidates(const PartialTurn& partial, const OrderFilter& filter, SpaceSet leader,
                      MoveEstimates& estimates);
  std::pair<Order, float> refined(const PartialTurn& partial, Order order, float value) const;

  Breadth breadth_;
  std::size_t moves_valued_;
  std::vector<Order> shortlist_;
  std::vector<Candidate> pool_;
};

}  // namespace coinsim::liberty

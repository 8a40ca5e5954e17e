// Internal. The greedy search for a Command's orders, over this game's shortlist.
#pragma once

#include "coinsim/liberty/players/search/move_filter.h"
#include "coinsim/liberty/players/search/search.h"
#include "coinsim/liberty/players/search/shortlist.h"
#include "coinsim/search/greedy.h"

namespace coinsim::liberty {

class Greedy {
 public:
  Greedy(Breadth breadth, std::size_t moves_valued);

  // Adds orders while they gain. A Command takes its first order even at a loss, and so does
  // anything with `insist`. That order involves one of the spaces of `leader`, if there are any.
  void extend(PartialTurn& partial, const OrderFilter& filter, SpaceSet leader = {},
              bool insist = false);

 private:
  void add_candidates(const PartialTurn& partial, const OrderFilter& filter, SpaceSet leader,
                      MoveEstimates& estimates);

  Breadth breadth_;
  std::size_t moves_valued_;
  std::vector<Order> shortlist_;
  std::vector<search::Candidate<Order>> pool_;
};

}  // namespace coinsim::liberty

// Internal. Spares the evaluator the moves that are unlikely to gain.
#pragma once

#include "coinsim/liberty/players/search/flowchart_fill.h"
#include "coinsim/liberty/players/search/judge.h"
#include "coinsim/liberty/players/search/search.h"

namespace coinsim::liberty {

// For the orders of one Command, as its turn grows.
class MoveEstimates {
 public:
  explicit MoveEstimates(const PartialTurn& partial) : partial_(partial) {}

  // Leaves so many legal ones of the orders that move or place units, and all the others. The turn
  // must be in focus.
  void keep_likeliest(std::vector<Order>& orders, std::size_t most);

 private:
  void keep_of(std::vector<Order>& orders, std::size_t most, auto competes);

  const PartialTurn& partial_;
  std::optional<learn::Part> slopes_;
};

}  // namespace coinsim::liberty

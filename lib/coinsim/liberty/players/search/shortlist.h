// Internal. The orders that a search looks at first. It then varies the ones that it likes.
#pragma once

#include <vector>

#include "coinsim/liberty/players/search/search.h"
#include "coinsim/liberty/rules/moves/orders.h"

namespace coinsim::liberty {

// Legal orders that place all that they may, or move one of a few natural groups.
void add_shortlist(const Action& action, const OrderFilter& filter, Breadth breadth,
                   std::vector<Order>& orders);

// The same, but for the many groups that could move, it does not check that they may.
void add_unchecked_shortlist(const Action& action, const OrderFilter& filter, Breadth breadth,
                             std::vector<Order>& orders);

// The legal orders with one piece, or one Resource, more or less than this.
std::vector<Order> variations(const Action& action, const Order& order);

}  // namespace coinsim::liberty

// Internal. Every legal next order of an Action. Candidates come from the rules' sets of spaces,
// and the rules' own check filters them.
#pragma once

#include <functional>

#include "coinsim/liberty/rules/commands/action.h"

namespace coinsim::liberty {

using OrderFilter = record::OrderFilter<Volume>;

using OrderVisitor = std::function<void(const Order&)>;

// Each order comes once, in its plainest form. None leaves everything as it was, and none leads to
// a dead end.
void for_each_order(const Action& action, const OrderFilter& filter, const OrderVisitor& visit);

// The verbs that could have an order now. Some may turn out to have none.
VerbSet open_verbs(const Action& action);

}  // namespace coinsim::liberty

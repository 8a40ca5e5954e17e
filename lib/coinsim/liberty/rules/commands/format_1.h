// Internal. All that differs in a record of format 1. Each use of an old rule is noted in the game.
#pragma once

#include "coinsim/liberty/rules/commands/action.h"

namespace coinsim::liberty::format_1 {

// For an order that today's rules refuse: its price if an old rule allowed it.
Price check(const Action& action, const Order& order, Refusal today);

// Before a legal order: makes it come out as it did.
void prepare(Action& action, const Order& order);

}  // namespace coinsim::liberty::format_1

// Internal. Builds a faction's Commands and Special Activities order by order, keeping each that
// the evaluator says gains most. Unlike Events, these are tried on a copy of the action itself.
#pragma once

#include "coinsim/liberty/players/search/flowchart_fill.h"
#include "coinsim/liberty/players/search/judge.h"
#include "coinsim/liberty/players/search/search.h"
#include "coinsim/liberty/players/search/shortlist.h"

namespace coinsim::liberty {

// Ways to give the rest of the action, best first. There is always one, except for a Stroke
// whose first Command cannot reach the value `least_first`.
std::vector<TurnPlan> plan_commands(const Action& action, Judge& judge, Breadth breadth,
                                    float least_first = PartialTurn::worthless);

// The turn, less each order that it is no worse without. Greed takes a Command's first order even
// at a loss, and a later order may undo what an earlier one was for.
PartialTurn without_useless_orders(const PartialTurn& start, const PartialTurn& whole);

}  // namespace coinsim::liberty

// Internal. Builds a faction's Commands and Special Activities order by order, keeping each that
// the evaluator says gains most. Unlike Events, these are tried on a copy of the action itself.
#pragma once

#include "coinsim/liberty/players/search/judge.h"
#include "coinsim/liberty/players/search/shortlist.h"
#include "coinsim/liberty/players/search/turn_plan.h"

namespace coinsim::liberty {

// Ways to give the rest of the action, best first. There is always one.
std::vector<TurnPlan> plan_commands(const Action& action, Judge& judge, Breadth breadth);

}  // namespace coinsim::liberty

// Internal. Builds a faction's Command and Special Ability order by order, keeping each that the
// evaluator says gains most. Unlike Events, these are tried on a copy of the action itself.
#pragma once

#include "coinsim/falling_sky/players/search/judge.h"

namespace coinsim::falling_sky {

// Ways to give the rest of the action, best first. There is always one.
std::vector<TurnPlan> plan_commands(const Action& action, Judge& judge, Breadth breadth);

}  // namespace coinsim::falling_sky

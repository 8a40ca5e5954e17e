// Internal. Plans for a turn of this game.
#pragma once

#include "coinsim/liberty/rules/moves/duties.h"
#include "coinsim/liberty/rules/sequence/sequence.h"
#include "coinsim/seats/turn_plan.h"

namespace coinsim::liberty {

using PlanExecutor = seats::PlanExecutor<Volume>;
using RemainingSteps = seats::RemainingSteps<Volume>;
using TurnPlan = seats::TurnPlan<Volume>;
using seats::finish_card;
inline constexpr auto plan_from = seats::plan_from<Volume>;

}  // namespace coinsim::liberty

// Internal. Choosing among a player's best plans by playing on from each.
#pragma once

#include "coinsim/liberty/evaluate.h"
#include "coinsim/liberty/players/search/settings.h"
#include "coinsim/liberty/players/search/turn_plan.h"

namespace coinsim::liberty {

// The place of one of the plans, which are best first by the evaluator.
std::size_t look_ahead(Game& game, Faction faction, const std::vector<TurnPlan>& plans,
                       const Evaluator& evaluator, const PlayerSettings& settings);

}  // namespace coinsim::liberty

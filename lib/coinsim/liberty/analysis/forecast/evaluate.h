// Internal. Chances at once, for any table and any moment.
#pragma once

#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/players/seats/rollout.h"

namespace coinsim::liberty {

// The network cannot foresee the close turns that end a game, nor players that it does not know. So
// for those `evaluate` plays a few games. They are the same each time, and so is its answer.
bool is_played_out(const Simulation& simulation);
Evaluation evaluate(const Simulation& simulation);

using seats::simulation_of;

}  // namespace coinsim::liberty

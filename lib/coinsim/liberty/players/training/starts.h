// Internal. The tables and positions that training plays from.
#pragma once

#include "coinsim/chance/stream.h"
#include "coinsim/liberty/simulate.h"

namespace coinsim::liberty {

// Who plays. Most people play alone against the non-players, or ask about a table of four.
Simulation table_at(const State& start, chance::Stream& stream);

// Each of these changes a part of the games at random, so that the evaluator knows more than the
// printed scenarios.
void vary_rules(Rules& rules, chance::Stream& stream);
void vary_position(State& state, chance::Stream& stream);

}  // namespace coinsim::liberty

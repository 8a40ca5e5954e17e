// Internal. All that goes beside the map: cards, tracks, factions, holding boxes and the key.
#pragma once

#include "coinsim/liberty/pictures/flow.h"
#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

void draw_tracks(const State& state, Flow& flow);

// The pieces of a space or box, and its Leaders.
void draw_forces(const State& state, Space space, Flow& flow);

}  // namespace coinsim::liberty

// Internal. The non-players' Event instructions (8.2.1).
#pragma once

#include "coinsim/falling_sky/players/non_player/turn.h"

namespace coinsim::falling_sky {

// Gives the orders of an action that an Event grants, if an instruction says how.
bool follow_instruction(Turn& turn);

// The Region that an instruction has a faction select, or nothing if it leaves that to 8.3.1.
std::optional<RegionSet> instructed_regions(const Game& game, const Question& question);
// How much an instruction makes it prefer one, ahead of 8.3.1.
int instructed_preference(const State& state, const Question& question, Region region);

// Card 50: how much the faction wants that Capability gone. At 0 it would not play the card for it.
int wish_to_remove(const Game& game, Faction faction, Card capability);

}  // namespace coinsim::falling_sky

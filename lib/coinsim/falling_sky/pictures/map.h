// Internal. The board as a schematic, in SVG. A line joins Regions that are adjacent.
#pragma once

#include <string>

#include "coinsim/falling_sky/state.h"

namespace coinsim::falling_sky {

// The `marked` Regions get a heavy frame.
std::string map_svg(const State& state, RegionSet marked = {});

}  // namespace coinsim::falling_sky

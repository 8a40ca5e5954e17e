// Internal. The board as a schematic, in SVG. A line joins Regions that are adjacent.
#pragma once

#include <string>

#include "coinsim/falling_sky/pictures/marks.h"

namespace coinsim::falling_sky {

// A file of its own.
std::string map_svg(const State& state, const Marks& marks = {});

// For a page: the moment, the board and the tracks, as three elements.
std::string map_elements(const State& state, const Marks& marks);

}  // namespace coinsim::falling_sky

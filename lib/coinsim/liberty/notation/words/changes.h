// Internal. What to move on a real board to bring it from one state to another.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <span>
#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

// Pieces that an order sent from one space to another. Two boards alone never show that.
struct Journey {
  Space from;
  Space to;
  Pieces pieces;
};
// Joins it to any that goes the same way.
void add_journey(std::vector<Journey>& journeys, const Journey& journey);

// "Move 2 Tories from Boston to Connecticut" for each journey. Then a line for each space, Leader,
// box and track that still differs, in that order:
//   New Jersey: remove 4 Militia, place 8 Tories; now British Control
// The cards and the Sequence of Play are left out.
std::vector<std::string> changes(const State& before, const State& after,
                                 std::span<const Journey> journeys = {});

// The gist on one line, for a table: "New Jersey -4 Militia +8 Tories; British Resources -1".
// What would pass `width` is counted instead ("; 3 more"), though the first item is always whole.
std::string changes_in_brief(const State& before, const State& after, std::size_t width = 72);

}  // namespace coinsim::liberty

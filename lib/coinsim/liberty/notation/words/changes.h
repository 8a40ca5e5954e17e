// Internal. What to move on a real board to bring it from one state to another.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <span>
#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

// A line for each space, Leader, box and track that differs, in that order:
//   New Jersey: remove 4 Militia, place 8 Tories; now British Control
// The cards and the Sequence of Play are left out.
std::vector<std::string> changes(const State& before, const State& after);

// Pieces that went from one space to another.
struct Journey {
  Space from;
  Space to;
  Pieces pieces;
};
// Those that were ordered and can be made on the first board, and then any that the two boards
// leave no doubt of, as when one space alone has lost Tories that others have gained.
std::vector<Journey> journeys_between(const State& before, const State& after,
                                      std::span<const Journey> ordered);
// "Move 2 Tories from Boston to Connecticut" for each, and then the changes that are left.
std::vector<std::string> changes(const State& before, const State& after,
                                 std::span<const Journey> ordered);

// The gist on one line, for a table: "New Jersey -4 Militia +8 Tories; British Resources -1".
// What would pass `width` is counted instead ("; 3 more"), though the first item is always whole.
std::string changes_in_brief(const State& before, const State& after, std::size_t width = 72);

}  // namespace coinsim::liberty

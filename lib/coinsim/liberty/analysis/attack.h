// Internal. What a Battle Command in one or more spaces does to the victory margins, exactly.
#pragma once

#include <span>
#include <vector>

#include "coinsim/liberty/victory.h"

namespace coinsim::liberty {

struct ScoreOutcome {
  Score score;
  double chance;
};

inline constexpr std::size_t most_boards = 100'000;

// Each distinct score, the likeliest first. The Battles are fought in the order given, with the
// best Activation, an ally that pays if it can, and no Special Activity or free Rally. Leftover
// shifts and Blockades go where a non-player would put them. Throws InputError if it is illegal.
std::vector<ScoreOutcome> attack(const State& state, Faction attacker,
                                 std::span<const Space> spaces);

}  // namespace coinsim::liberty

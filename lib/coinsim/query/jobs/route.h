// Internal. Lets `coinsim status my.game` serve whichever game the file is of.
#pragma once

#include <span>

#include "coinsim/query/fields/query.h"

namespace coinsim::query {

// The game that has one of these scenarios, or that one of these files names; or else `usual`.
const Game& game_of(const Catalog& catalog, std::span<const std::string> sources,
                    const Game& usual);

// For a Battle, whose sides may name a piece that only one game has.
const Game& game_of_sides(const Catalog& catalog, std::span<const std::string> sides,
                          const Game& usual);

}  // namespace coinsim::query

// Internal. The page or picture that `play --map` keeps up with the game.
#pragma once

#include "coinsim/liberty/notation/records/history.h"

namespace coinsim::liberty {

// It marks what has happened since the earlier moment.
void save_map(const std::string& path, const GameHistory& since, const GameHistory& history,
              const std::string& game_path);

}  // namespace coinsim::liberty

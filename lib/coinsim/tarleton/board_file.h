// Public. Reading a board of Tarleton's Quarter! from a TOML file.
#pragma once

#include <string>

#include "coinsim/tarleton/board.h"

namespace coinsim::tarleton {

// Names are read in any case and spacing. Throws InputError, naming the line and key.
Board load_board(const std::string& path);

}  // namespace coinsim::tarleton

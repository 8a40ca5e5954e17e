// Internal. Taking in a game in progress, a space at a time.
#pragma once

#include "coinsim/io/console.h"
#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

// The answers make a position file, so they are held to the same rules as one. If the person quits,
// that file so far is shown, and Quit is thrown.
State copy_board(io::Console& console, const std::string& scenario);

}  // namespace coinsim::liberty

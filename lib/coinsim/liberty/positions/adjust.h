// Internal. Changing one thing in a position.
#pragma once

#include <string_view>

#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

// `setting` is KEY=VALUE, with the key and value of a position file: "spaces.boston.tories=2" or
// "leaders.howe=boston". Throws InputError if it, or the position that it makes, is wrong.
State adjust_position(const State& state, std::string_view setting);

}  // namespace coinsim::liberty

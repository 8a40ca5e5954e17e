// Internal. Changing one thing in a position, and reading one that is in the middle of a turn.
#pragma once

#include <string_view>

#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

// `setting` is KEY=VALUE, with the key and value of a position file: "spaces.boston.tories=2" or
// "leaders.howe=boston". Throws InputError if it, or the position that it makes, is wrong.
State adjust_position(const State& state, std::string_view setting);

// Throws InputError, with the cause, unless `edit_position` can set this key.
void check_number_key(std::string_view key);

// The State that `position_text` wrote. It is not held to the rules, since in the middle of a turn
// it may break them, as when a Leader has yet to follow his pieces.
State restore_position(std::string_view text);

}  // namespace coinsim::liberty

// Internal. The board as text.
#pragma once

#include <string>

#include <optional>
#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

// The tracks, and a line for each space and box.
std::string board_text(const State& state);

// "Passive Support; 6 Reg, Howe; 1 Cont"
std::string space_in_brief(const State& state, Space space);

// "House rules: victory_lead = 8.", or nothing.
std::string house_rules_note(const Rules& rules);

std::optional<Side> controlling_side(const State& state, Space space);
// "british", "rebellion" or "none"
const char* control_of(const State& state, Space space);

}  // namespace coinsim::liberty

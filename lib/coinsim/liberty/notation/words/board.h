// Internal. The board as text.
#pragma once

#include <string>

#include <optional>
#include <vector>
#include "coinsim/liberty/battle.h"
#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

// The tracks, and a line for each space and box.
std::string board_text(const State& state);

// "Passive Support; 6 Reg, Howe; 1 Cont"
std::string space_in_brief(const State& state, Space space);

// "Virginia, a Colony of Population 2: Passive Opposition, Rebellion Control, 2 Underground
// Militia"
std::string space_in_full(const State& state, Space space);

// "House rules: victory_lead = 8.", or nothing.
std::string house_rules_note(const Rules& rules);

std::optional<Side> controlling_side(const State& state, Space space);
std::string_view control_title(std::optional<Side> side);
// "british", "rebellion" or "none"
const char* control_of(const State& state, Space space);

// The printed modifiers that are not 0, each with its cause, as the side that takes the loss sees
// it.
std::vector<std::pair<int, std::string_view>> modifier_terms(const Modifiers& modifiers);

}  // namespace coinsim::liberty

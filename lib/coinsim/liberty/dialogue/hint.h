// Internal. `odds`, `status` and `hint`.
#pragma once

#include "coinsim/liberty/dialogue/menu.h"

namespace coinsim::liberty {

std::string odds_text(const GameHistory& history);
std::string status_at_prompt(const GameHistory& history);

struct Hint {
  std::string text;
  Menu turns;  // the best first
};

// A part of the games of `advise`, or all of them.
enum class HintLength : std::uint8_t { brief, full };

// For the faction to act. Call it within a sim::InterruptScope: it stops early at Ctrl-C.
Hint hint_for(const GameHistory& history, HintLength length);

}  // namespace coinsim::liberty

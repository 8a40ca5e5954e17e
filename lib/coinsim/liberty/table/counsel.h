// Internal. `odds` and `hint`.
#pragma once

#include "coinsim/liberty/table/menu.h"

namespace coinsim::liberty {

std::string odds_text(const Course& course);

struct Hint {
  std::string text;
  Menu turns;  // the best first
};

// For the faction to act. Call it within a sim::InterruptScope: it stops early at Ctrl-C, or before
// 2 s are up.
Hint hint_for(const Course& course);

}  // namespace coinsim::liberty

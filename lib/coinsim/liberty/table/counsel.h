// Internal. `odds` and `hint`.
#pragma once

#include "coinsim/liberty/table/menu.h"

namespace coinsim::liberty {

std::string odds_text(const Course& course);

struct Hint {
  std::string text;
  Menu turns;  // the best first
};

// Takes about a second, and less after Ctrl-C. Throws InputError if no faction has a choice.
Hint hint_for(const Course& course);

}  // namespace coinsim::liberty

// Internal. One way that a Battle goes, with what is needed to tell it step by step.
#pragma once

#include "coinsim/falling_sky/rules/board/losses.h"

namespace coinsim::falling_sky {

struct Course : Outcome {
  Ranks attackers;       // once the Losses before the Battle are taken
  Ranks defenders;       // likewise
  Ranks defenders_left;  // to Counterattack with
  bool fought_back = false;
};

// Several may end in the same Outcome. Throws InputError for an impossible Battle.
std::vector<Course> courses(const Battle& battle);

}  // namespace coinsim::falling_sky

// Internal. The Germans Phase (6.2), which some Events bring too.
#pragma once

#include "coinsim/falling_sky/rules/commands/rules.h"

namespace coinsim::falling_sky {

// `skipped` may be Rally or March. Where the rules say to choose at random, the Germans are asked.
void germans_phase(Game& game, VerbSet skipped = {}, bool ambush_anywhere = false);

}  // namespace coinsim::falling_sky

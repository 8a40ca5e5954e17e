// Internal. Desertion (6.6), which both Winter Quarters and Events call for.
#pragma once

#include "coinsim/liberty/rules/game/game.h"

namespace coinsim::liberty {

void patriot_desertion(Game& game);
void tory_desertion(Game& game);

}  // namespace coinsim::liberty

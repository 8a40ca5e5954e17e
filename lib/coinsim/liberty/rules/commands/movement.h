// Internal. What the Commands that move units share: no unit moves twice, and enemies are found
// once, after all movement.
#pragma once

#include "coinsim/liberty/rules/commands/action.h"

namespace coinsim::liberty {

// Checks that the order's pieces are of these kinds, are at its origin, and have not moved.
Refusal check_group(const Action& action, const Order& order, PieceSet kinds);
void move_group(Action& action, const Order& order, PieceSet activated = {});

// After a Special Activity has flipped or removed units in a space that held `before`. It may have
// taken the newcomers, so as many as could be are still free to move.
void recount_arrivals(Action& action, Space space, const Pieces& before);

// 3.2.2, 3.2.3, 3.3.2: Activates the enemies that a March or Garrison has found so far. A Special
// Activity meets the board like this, as if the Command were over. If more units then move, it was
// not, and move_group turns those enemies back.
void locate_enemies(Action& action);
// Those spaces, if units now leave `origin`.
SpaceSet activated_early(const Action& action, Space origin);

// What a space would then hold.
Pieces once_located(const Action& action, Space space);

}  // namespace coinsim::liberty

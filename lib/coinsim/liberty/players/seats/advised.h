// Internal. The `advised` player: a non-player that plays each of its options out before a turn.
#pragma once

#include "coinsim/liberty/players/non_player/non_player.h"

namespace coinsim::liberty {

class Adviser : public NonPlayer {
 public:
  void act(Action& action) override;
};

}  // namespace coinsim::liberty

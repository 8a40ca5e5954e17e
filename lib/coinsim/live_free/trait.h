// Public. A Leader's personality trait in Live Free or Die, which the players invent.
#pragma once

namespace coinsim::live_free {

struct Trait {
  int initiative = 0;  // added to the roll
  int charge = 0;      // inches added to the distance
  double morale = 0;   // added to the chance to pass a Morale Test
};

}  // namespace coinsim::live_free

// Internal. Everything that one roll of an army's dice can do, with its chance.
#pragma once

#include <vector>

#include "coinsim/rebellion1775/units.h"

namespace coinsim::rebellion1775 {

struct Volley {
  struct Result {
    int hits = 0;
    Army leaving{};  // the rolling side's units that flee or retreat
    double chance = 0;
  };

  std::vector<Result> results;  // all but the roll that does nothing
  double p_nothing = 0;
  double mean_fled = 0;
  double mean_retreated = 0;
};

// Each kind rolls one die a unit, up to its most.
constexpr ByKind<int> dice_rolled(const Army& army, const ByKind<Die>& dice) {
  ByKind<int> rolled{};
  for (const Kind kind : kinds) rolled[kind] = dice[kind].rolled_by(army[kind]);
  return rolled;
}

Volley volley(const Army& army, const ByKind<Die>& dice, bool retreating);

}  // namespace coinsim::rebellion1775

#include "coinsim/rebellion1775/game/forces.h"

#include <utility>

namespace coinsim::rebellion1775 {

void Forces::set(AreaId area, const Armies& armies, int independent) {
  for (const Side side : sides) {
    occupied_[side] -= area;
    units_[area][side] = {};
    if (troops_in(armies[side]) == 0) {
      independent += armies[side][Kind::natives];
      continue;
    }
    occupied_[side] |= area;
    for (const Kind kind : kinds) units_[area][side][kind] = armies[side][kind];
  }
  for (const Side side : sides) {
    if (occupied_[side].has(area)) {
      units_[area][side][Kind::natives] += std::exchange(independent, 0);
    }
  }
  natives_[area] = independent;
  independent_ -= area;
  if (independent > 0) independent_ |= area;
}

void Forces::add(Side side, AreaId area, const Army& army) {
  Armies there = armies(area);
  there[side] = there[side] + army;
  set(area, there, natives_[area]);
}

}  // namespace coinsim::rebellion1775

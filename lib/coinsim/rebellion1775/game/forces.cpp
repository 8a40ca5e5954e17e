#include "coinsim/rebellion1775/game/forces.h"

#include <utility>

namespace coinsim::rebellion1775 {

AreaSet Forces::areas_with(Side side, Kind kind) const {
  AreaSet areas;
  for (const AreaId area : occupied_[side]) {
    if (units_[area][side][kind] > 0) areas |= area;
  }
  return areas;
}

Armies Forces::units() const {
  Armies all{};
  for (const Side side : sides) {
    for (const AreaId area : occupied_[side]) all[side] = all[side] + army(side, area);
  }
  for (const AreaId area : independent_) all[Side::british][Kind::natives] += natives_[area];
  return all;
}

void Forces::set(AreaId area, const Armies& armies, int independent) {
  for (const Side side : sides) {
    occupied_[side] -= area;
    units_[area][side] = {};
    if (troops_in(armies[side]) == 0) {
      independent += armies[side][Kind::natives];
      flags_[side] -= area;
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

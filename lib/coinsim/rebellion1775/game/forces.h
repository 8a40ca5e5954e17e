// Internal. The units on the board, and whose allies the Natives are.
#pragma once

#include "coinsim/rebellion1775/army.h"
#include "coinsim/rebellion1775/game/areas.h"

namespace coinsim::rebellion1775 {

// After every change, Natives left alone are independent, and Natives with company are its allies.
class Forces {
 public:
  Army army(Side side, AreaId area) const {
    const auto& units = units_[area][side];
    return {
        {units[Kind::regulars], units[Kind::militia], units[Kind::allies], units[Kind::natives]}};
  }
  Armies armies(AreaId area) const {
    return {{army(Side::british, area), army(Side::americans, area)}};
  }
  int independent_natives(AreaId area) const { return natives_[area]; }

  AreaSet occupied(Side side) const { return occupied_[side]; }
  AreaSet independent() const { return independent_; }
  AreaSet contested() const { return occupied_[Side::british] & occupied_[Side::americans]; }
  // Where the side's Armies must stop, and what denies it a Colony.
  AreaSet opposing(Side side) const { return occupied_[enemy_of(side)] | independent_; }

  // Control Flags on Cities, where those score (p. 15). One falls as soon as its side has left.
  AreaSet flags(Side side) const { return flags_[side]; }
  void place_flags(Side side, AreaSet cities) { flags_[side] |= cities & occupied_[side]; }

  // Where the side has a unit of this kind.
  AreaSet areas_with(Side side, Kind kind) const;
  // All of them, with independent Natives counted as British.
  Armies units() const;

  void set(AreaId area, const Armies& armies, int independent = 0);
  void add(Side side, AreaId area, const Army& army);
  void remove(Side side, AreaId area, const Army& army) { add(side, area, Army{} - army); }

  void move(Side side, AreaId from, AreaId to, const Army& army) {
    remove(side, from, army);
    add(side, to, army);
  }

  bool operator==(const Forces&) const = default;

 private:
  ByArea<BySide<ByKind<std::uint8_t>>> units_{};
  ByArea<std::uint8_t> natives_{};
  BySide<AreaSet> occupied_{};
  BySide<AreaSet> flags_{};
  AreaSet independent_;
};

}  // namespace coinsim::rebellion1775

// Internal. The units on the board, and whose allies the Natives are.
#pragma once

#include "coinsim/rebellion1775/game/areas.h"

namespace coinsim::rebellion1775 {

constexpr Army army_of(Kind kind, int count = 1) {
  Army army{};
  army[kind] = count;
  return army;
}
constexpr Army operator+(Army army, const Army& more) {
  for (const Kind kind : kinds) army[kind] += more[kind];
  return army;
}
constexpr Army operator-(Army army, const Army& fewer) {
  for (const Kind kind : kinds) army[kind] -= fewer[kind];
  return army;
}
constexpr bool is_part_of(const Army& part, const Army& whole) {
  return std::ranges::all_of(kinds, [&](Kind k) { return part[k] >= 0 && part[k] <= whole[k]; });
}

// The units that can hold an Area, which Natives alone cannot.
constexpr int troops_in(const Army& army) { return units_in(army) - army[Kind::natives]; }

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

  void set(AreaId area, const Armies& armies, int independent = 0);
  void add(Side side, AreaId area, const Army& army);
  void remove(Side side, AreaId area, const Army& army) { add(side, area, Army{} - army); }

  bool operator==(const Forces&) const = default;

 private:
  ByArea<BySide<ByKind<std::uint8_t>>> units_{};
  ByArea<std::uint8_t> natives_{};
  BySide<AreaSet> occupied_{};
  AreaSet independent_;
};

}  // namespace coinsim::rebellion1775

// Internal. The arithmetic of armies.
#pragma once

#include "coinsim/rebellion1775/score.h"

namespace coinsim::rebellion1775 {

struct Unit {
  Side side = Side::british;
  Kind kind = Kind::regulars;
};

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

constexpr int natives_in(const Armies& armies) {
  return armies[Side::british][Kind::natives] + armies[Side::americans][Kind::natives];
}

// On the board and fled. Independent Natives are counted with the British.
Armies units_in_play(const Position& position);

}  // namespace coinsim::rebellion1775

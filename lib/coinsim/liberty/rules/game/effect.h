// Internal. What an Event does to one space, as a value: the engine carries it out, and a
// non-player reads it to choose the space (8.3.5).
#pragma once

#include <initializer_list>

#include "coinsim/liberty/map.h"

namespace coinsim::liberty {

struct Effect {
  enum class Kind : std::uint8_t {
    place,
    remove,
    replace,
    activate,
    shift,
    propaganda,
    raid,
    move,
    battle
  };

  Kind kind;
  int count = 1;
  PieceSet pieces;  // with several kinds, the faction chooses each piece
  bool optional = false;
  Space source = Space::available;       // where pieces may come from, besides Available
  Space destination = Space::available;  // where removed pieces go
  Piece replacement{};
  int ratio = 1;  // replacements for each piece
  Level toward = Level::neutral;
  bool even_if_active = false;  // 1.4.3: to "Activate" an Active unit is enough

  constexpr Effect at_most() const { return with(&Effect::optional, true); }
  constexpr Effect also_from(Space box) const { return with(&Effect::source, box); }
  constexpr Effect or_active() const { return with(&Effect::even_if_active, true); }
  constexpr Effect to(Space space) const { return with(&Effect::destination, space); }

 private:
  template <class Value>
  constexpr Effect with(Value Effect::*member, Value value) const {
    Effect changed = *this;
    changed.*member = value;
    return changed;
  }
};
using Effects = std::initializer_list<Effect>;

namespace effects {

inline constexpr int all = 99;

constexpr Effect place(int count, PieceSet kinds) { return {Effect::Kind::place, count, kinds}; }
constexpr Effect remove(int count, PieceSet kinds) { return {Effect::Kind::remove, count, kinds}; }
constexpr Effect kill(int count, PieceSet kinds) {
  return remove(count, kinds).to(Space::casualties);
}
constexpr Effect replace(int count, PieceSet kinds, Piece with, int ratio = 1) {
  return {.kind = Effect::Kind::replace,
          .count = count,
          .pieces = kinds,
          .replacement = with,
          .ratio = ratio};
}
constexpr Effect activate(int count, Piece hidden) {
  return {Effect::Kind::activate, count, hidden};
}
constexpr Effect shift(int levels, Level toward) {
  return {.kind = Effect::Kind::shift, .count = levels, .toward = toward};
}
constexpr Effect propaganda(int count) { return {Effect::Kind::propaganda, count}; }
constexpr Effect raid_marker() { return {Effect::Kind::raid}; }
// These two only say what a space is being selected for.
constexpr Effect moving(PieceSet kinds) { return {Effect::Kind::move, all, kinds}; }
constexpr Effect battle_by(Faction attacker, int force_bonus = 0) {
  return {Effect::Kind::battle, force_bonus, pieces_of(attacker)};
}

}  // namespace effects

}  // namespace coinsim::liberty

// Internal. What the built-in players think a battle and a board are worth, counted in points.
#pragma once

#include <vector>

#include "coinsim/rebellion1775/game/state.h"

namespace coinsim::rebellion1775 {

// The exact odds of every battle of up to eight regulars and eight militia a side, solved once.
// Hessians and French are looked up as regulars, Natives as militia, and larger battles at half
// size.
class OddsTable {
 public:
  explicit OddsTable(const Dice& dice);

  // The chance that `own` wins if the enemy rolls first.
  float attack(Side side, const Army& own, const Army& enemy) const {
    std::array counts{
        own[Kind::regulars] + own[Kind::allies], own[Kind::militia] + own[Kind::natives],
        enemy[Kind::regulars] + enemy[Kind::allies], enemy[Kind::militia] + enemy[Kind::natives]};
    while (std::max({counts[0], counts[1], counts[2], counts[3]}) > most) {
      for (int& count : counts) count = (count + 1) / 2;
    }
    return chances_[side][((counts[0] * span + counts[1]) * span + counts[2]) * span + counts[3]];
  }

 private:
  static constexpr int most = 8;
  static constexpr int span = most + 1;

  BySide<std::vector<float>> chances_;
};

inline constexpr float unit_worth = 0.07F;

// Who has how many of a Region's Areas. One that the side is attacking counts as its own.
struct Holding {
  int own = 0;
  int enemy = 0;
  int natives = 0;
  int points = 1;

  float worth() const {
    return points * (claim(own, 2 * enemy + natives) - claim(enemy, 2 * own + natives));
  }

 private:
  // Control is worth 1, and a foothold less for all that stands in its way.
  static float claim(int areas, int obstacles) {
    static constexpr std::array worths{1.F, .45F, .33F, .25F, .2F, .17F, .14F, .12F, .1F};
    return areas == 0 ? 0 : worths[std::min<std::size_t>(obstacles, worths.size() - 1)];
  }
};

Holding holding(const Forces& forces, Side side, const Region& region);

// What the side gains in an Area's Region, now held so, by coming to hold the Area.
inline float holding_gain(const Forces& forces, Side side, AreaId area, Holding now) {
  Holding then = now;
  ++then.own;
  if (forces.occupied(enemy_of(side)).has(area)) --then.enemy;
  if (forces.independent().has(area)) --then.natives;
  return then.worth() - now.worth();
}

// All but a unit to hold the Area, or all if there is none to spare.
constexpr Army less_a_garrison(const Army& army, Kind own) {
  for (const Kind kind : {Kind::militia, Kind::regulars, Kind::allies}) {
    if (army[kind] > (kind == own ? 1 : 0)) return army - army_of(kind);
  }
  return army;
}

// How far the side is ahead, between turns.
float judge(const Board& board, const State& state, Side side);

}  // namespace coinsim::rebellion1775

// Internal. The steps of a battle, which the exact solution and the sampled fight share.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "coinsim/rebellion1775/battle.h"

namespace coinsim::rebellion1775 {

// Throws InputError unless the battle could take place.
void check(const Battle& battle);

// Why there can be no such die, or nothing.
std::string fault_in(const Die& die);

// Natives on both sides flee in pairs before any die is rolled.
constexpr int native_pairs(const Armies& armies) {
  return std::min(armies[Side::british][Kind::natives], armies[Side::americans][Kind::natives]);
}

constexpr Armies after_natives_cancel(Armies armies) {
  const int pairs = native_pairs(armies);
  for (Army& army : armies) army[Kind::natives] -= pairs;
  return armies;
}

constexpr bool contested(const Armies& armies) {
  return units_in(armies[Side::british]) > 0 && units_in(armies[Side::americans]) > 0;
}

// The side left alone wins.
constexpr std::optional<Side> winner(const Armies& armies, Prize prize) {
  if (contested(armies)) return std::nullopt;
  for (const Side side : sides) {
    const int uncounted = prize == Prize::area ? armies[side][Kind::natives] : 0;
    if (units_in(armies[side]) > uncounted) return side;
  }
  return std::nullopt;
}

// The order in which kinds are given up. For `best` it only settles ties.
constexpr std::array<Kind, kinds.size()> loss_order(Losses losses) {
  std::array order{Kind::militia, Kind::natives, Kind::allies, Kind::regulars};
  if (losses == Losses::regulars_first) std::ranges::reverse(order);
  return order;
}

// For an army that has a unit.
constexpr Kind first_to_fall(const Army& army, Losses losses) {
  const auto order = loss_order(losses);
  return *std::find_if(order.begin(), order.end() - 1, [&](Kind kind) { return army[kind] > 0; });
}

enum class Face : std::uint8_t { hit, flee, retreat, blank };

// What a die's face, counted from 0, does. A side that stays ignores a Command.
constexpr Face read_face(const Die& die, int face, bool retreating) {
  if (face < die.hit) return Face::hit;
  if (face < die.hit + die.flee) return Face::flee;
  return retreating ? Face::retreat : Face::blank;
}

// The sides roll in turns, the defender first, and two turns make a round. Once nobody is waiting
// for a round in which to retreat, all rounds are alike, so the last two turns repeat for ever.
class Turns {
 public:
  explicit Turns(const Battle& battle) : battle_(&battle) {
    for (const Tactics& tactics : battle.tactics) {
      count_ = std::max(count_, 2 * tactics.retreat_from.value_or(1));
    }
  }

  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] int first_repeated() const { return count_ - 2; }
  [[nodiscard]] int after(int turn) const { return turn + 1 < count_ ? turn + 1 : turn - 1; }
  [[nodiscard]] static bool opens_round(int turn) { return turn % 2 == 0; }
  [[nodiscard]] Side roller(int turn) const {
    return opens_round(turn) ? battle_->defender() : battle_->attacker;
  }
  [[nodiscard]] bool retreating(int turn) const {
    return battle_->tactics[roller(turn)].retreats_in(turn / 2 + 1);
  }

  // Whether the repeated turns would go on for ever, as they can on a user's own dice.
  [[nodiscard]] bool deadlocked(const Armies& armies) const;

 private:
  const Battle* battle_;
  int count_ = 2;
};

}  // namespace coinsim::rebellion1775

#include "coinsim/rebellion1775/battle_rules.h"

#include <fmt/format.h>

#include "coinsim/error.h"

namespace coinsim::rebellion1775 {

std::string fault_in(const Die& die) {
  if (die.most < 1 || die.most > Die::most_allowed) {
    return fmt::format("most must be 1 to {} dice, not {}", Die::most_allowed, die.most);
  }
  if (std::min({die.hit, die.flee, die.command}) < 0 ||
      die.hit + die.flee + die.command != Die::faces) {
    return fmt::format("hit, flee and command must come to {} faces, not {}, {} and {}", Die::faces,
                       die.hit, die.flee, die.command);
  }
  return {};
}

void check(const Battle& battle) {
  for (const Side side : sides) {
    const std::string_view role = side == battle.attacker ? "attacker" : "defender";
    for (const Kind kind : kinds) {
      if (const std::string fault = fault_in(battle.dice[side][kind]); !fault.empty()) {
        throw InputError(fmt::format("{}: {}", name(side, kind), fault));
      }
      const int count = battle.armies[side][kind];
      if (count < 0 || count > cubes[side][kind]) {
        throw InputError(
            fmt::format("{}: must be 0 to {}, not {}", name(side, kind), cubes[side][kind], count));
      }
    }
    if (units_in(battle.armies[side]) == 0) {
      throw InputError(fmt::format("the {} has no units: give {}, {}, {} or {}", role,
                                   name(side, Kind::regulars), name(side, Kind::militia),
                                   name(side, Kind::allies), name(side, Kind::natives)));
    }
    const int round = battle.tactics[side].retreat_from.value_or(1);
    if (round < 1 || round > Tactics::latest_retreat) {
      throw InputError(fmt::format("{}_retreat_round: must be 1 to {}, not {}", role,
                                   Tactics::latest_retreat, round));
    }
  }
}

bool Turns::deadlocked(const Armies& armies) const {
  for (int turn = first_repeated(); turn < count_; ++turn) {
    const Side side = roller(turn);
    for (const Kind kind : kinds) {
      // The faces that act come first, so the first face speaks for the die.
      const Face face = read_face(battle_->dice[side][kind], 0, retreating(turn));
      if (armies[side][kind] > 0 && face != Face::blank) return false;
    }
  }
  return true;
}

}  // namespace coinsim::rebellion1775

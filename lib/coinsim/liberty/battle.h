// Public. The Battle Procedure (3.6), as pure functions. The calculator and the game both use them.
#pragma once

#include <array>
#include <optional>

#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

enum class Role : std::uint8_t { attacker, defender };
template <class Value>
using PerRole = EnumMap<Role, Value, 2>;

inline constexpr std::array both_roles{Role::attacker, Role::defender};

constexpr Role enemy_of(Role role) {
  return role == Role::attacker ? Role::defender : Role::attacker;
}

// From an Event or a house rule.
struct BattleBonus {
  int force = 0;  // the attacker's
  int defender_loss = 0;
  int attacker_loss = 0;
  int defender_force = 0;
};

// A space as it stands when the Battle is declared, and the choices made before the dice.
struct Battle {
  Faction attacker = Faction::british;
  Pieces pieces;
  LeaderSet leaders;
  Terrain terrain = Terrain::colony;
  bool blockade = false;  // in the West Indies, a Squadron
  bool ally_paid = true;  // 3.6.1: matters only when the Rebellion attacks
  int common_cause = 0;   // 4.2.1: War Parties used as Tories
  PerRole<int> activates;
  BattleBonus bonus;
  BattleRules rules;

  Side side(Role role) const {
    return role == Role::attacker ? side_of(attacker) : enemy_of(side_of(attacker));
  }
};

// The Battle that `attacker` would fight in a space, with nothing Activated.
Battle battle_in(const State& state, Space space, Faction attacker);

// 3.6.3: the most Underground units that a side may Activate.
int can_activate(const Battle& battle, Role role);

// 3.6.3, term by term.
struct Force {
  int cubes = 0;  // the attacking faction's own (for the British, Regulars), or all defenders
  int capped_cubes = 0;  // an attacker's Tories or ally's cubes, up to the number of its own
  int forts = 0;
  int half_active = 0;  // of Militia or War Parties
  int bonus = 0;

  int level() const { return std::max(0, cubes + capped_cubes + forts + half_active + bonus); }
};

// 3.6.5, 3.6.6: what is added to the enemy's roll to give a side's Loss Level.
struct Modifiers {
  int enemy_regulars = 0;
  int enemy_underground = 0;
  int enemy_leader = 0;
  int lauzun = 0;
  int blockade = 0;
  int forts = 0;
  int indians_in_reserve = 0;
  int washington = 0;
  int bonus = 0;

  int total() const {
    return enemy_regulars + enemy_underground + enemy_leader + lauzun + blockade + forts +
           indians_in_reserve + washington + bonus;
  }
};

// A Battle with only the dice left to roll.
struct PreparedBattle {
  Side attacking_side;
  Pieces pieces;  // after Common Cause and Activation
  int common_cause;
  bool can_win_the_day;
  bool washington_doubles;
  PerRole<Force> force;
  PerRole<Modifiers> modifiers;  // to that side's own Loss Level
  BattleRules rules;

  int dice(Role role) const { return rules.dice_for(force[role].level()); }  // 3.6.4
  Side side(Role role) const {
    return role == Role::attacker ? attacking_side : enemy_of(attacking_side);
  }
};

// Common Cause and Activation count only as far as there are units for them.
PreparedBattle prepare(const Battle& battle);

// 3.6.7: what one side removes.
struct Losses {
  Pieces removed;
  int pieces = 0;
  int casualties = 0;  // cubes and Forts: added to CBC or CRC
  bool eliminated = false;
};

Losses losses(const PreparedBattle& battle, Role role, int enemy_roll);

// 3.6.8
struct Verdict {
  std::optional<Role> winner;
  bool wins_the_day = false;
  int shift = 0;  // levels, positive toward Support
};

inline Verdict judge(const PreparedBattle& battle, const Losses& attacker, const Losses& defender) {
  if (attacker.eliminated && defender.eliminated) return {};
  const bool attacker_wins =
      defender.eliminated || (!attacker.eliminated && attacker.pieces < defender.pieces);
  const Role winner = attacker_wins ? Role::attacker : Role::defender;
  const Losses& loser = attacker_wins ? defender : attacker;
  if (!battle.can_win_the_day || loser.pieces < battle.rules.win_the_day_pieces ||
      loser.casualties == 0) {
    return {winner};
  }
  const int levels = std::min(3, loser.pieces / 2);
  if (battle.side(winner) == Side::royalist) return {winner, true, levels};
  return {winner, true, battle.washington_doubles ? -2 * levels : -levels};
}

struct Outcome {
  PerRole<Losses> losses;
  Verdict verdict;
};

// Each roll is the total of that side's dice, or 0 with none.
Outcome resolve(const PreparedBattle& battle, int attacker_roll, int defender_roll);

}  // namespace coinsim::liberty

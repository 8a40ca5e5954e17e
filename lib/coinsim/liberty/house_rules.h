// Public, through state.h. The numbers and rulings that a position's [rules] table may change.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "coinsim/liberty/types.h"

namespace coinsim::liberty {

inline constexpr int lead_to_exceed = 10;  // 7.2, as printed

// The numbers of the Battle Procedure (3.6), by default as printed.
struct BattleRules {
  // 3.6.4
  std::int8_t force_per_die = 3;
  std::int8_t most_dice = 3;
  // 3.6.5, 3.6.6: the size of each modifier. Its sign is the rule's.
  std::int8_t regulars_modifier = 1;
  std::int8_t underground_modifier = 1;
  std::int8_t leader_modifier = 1;
  std::int8_t fort_modifier = 1;
  std::int8_t blockade_modifier = 1;
  std::int8_t reserve_modifier = 1;
  std::int8_t lauzun_modifier = 1;
  std::int8_t washington_modifier = 1;
  // 3.6.7: the Losses that one such piece absorbs.
  std::int8_t regular_losses = 2;
  std::int8_t continental_losses = 2;
  std::int8_t fort_losses = 2;
  // 3.6.8: the fewest that the loser must remove.
  std::int8_t win_the_day_pieces = 2;

  constexpr int dice_for(int force) const {
    return std::min<int>(most_dice, force / force_per_die);
  }
  constexpr int losses_absorbed(Piece piece) const {
    if (regulars.has(piece)) return regular_losses;
    if (piece == Piece::continental) return continental_losses;
    return forts.has(piece) ? fort_losses : 1;
  }

  bool operator==(const BattleRules&) const = default;
};

// By default, the printed rules as docs/reference/rulings.md reads them.
struct Rules {
  std::int8_t victory_lead = lead_to_exceed;  // 7.2: the lead to exceed at a Victory Check
  std::int8_t fort_bonus = 3;                 // 7.2: added to Patriot Forts, against Villages
  std::int8_t treaty_preparations = 15;       // 2.3.9: the French Preparations to exceed

  // The other reading of a rule for the non-players.
  bool patriots_battle_active_only = false;    // 8.5.1
  bool patriots_strike_one = false;            // 8.1.1
  bool british_skirmish_spares_forts = false;  // 8.4.1
  bool scout_without_target = false;           // 8.7.4

  PerFaction<std::int8_t> handicap;  // added to a faction's total in final scoring (7.3)
  std::array<Faction, 4> tie_order{Faction::patriots, Faction::british, Faction::french,
                                   Faction::indians};  // 7.1, first to last
  BattleRules battle;

  // All the bytes at once, since a search compares rules at every position.
  [[gnu::always_inline]] constexpr bool operator==(const Rules& other) const {
    using Bytes = std::array<unsigned char, sizeof(Rules)>;
    return std::bit_cast<Bytes>(*this) == std::bit_cast<Bytes>(other);
  }
};
static_assert(alignof(Rules) == 1, "padding would be compared too");

}  // namespace coinsim::liberty

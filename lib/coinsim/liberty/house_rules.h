// Public, through state.h. The numbers and rulings that a position's [rules] table may change.
#pragma once

#include <array>
#include <cstdint>

#include "coinsim/liberty/types.h"

namespace coinsim::liberty {

inline constexpr int lead_to_exceed = 10;  // 7.2, as printed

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

  bool operator==(const Rules&) const = default;
};

}  // namespace coinsim::liberty

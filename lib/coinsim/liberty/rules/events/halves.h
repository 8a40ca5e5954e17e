// Internal. What the four files of cards share. Each holds the cards that one faction leads.
#pragma once

#include "coinsim/liberty/rules/events/event.h"
#include "coinsim/liberty/rules/game/desertion.h"

namespace coinsim::liberty::cards {

using namespace effects;
using enum Faction;
using enum Level;
using enum Piece;
using enum Space;

// As they are placed (1.4.3).
inline constexpr Piece new_militia = underground_militia;
inline constexpr Piece new_war_party = underground_war_party;
inline constexpr PieceSet new_units = units - PieceSet{active_militia, active_war_party};

struct Halves {
  void (*unshaded)(Event);
  void (*shaded)(Event) = nullptr;
};
using Quarter = std::array<Halves, 24>;

extern const Quarter patriots_first;  // 1 to 24
extern const Quarter british_first;   // 25 to 48
extern const Quarter french_first;    // 49 to 72
extern const Quarter indians_first;   // 73 to 96

inline void march_and_battle(Event e, SpaceSet where, BattleBonus bonus = {},
                             Need need = Need::must) {
  e.battle(e.march_to(where), bonus, need);
}

inline void anyone_ineligible(Event e) { e.make_ineligible(e.target(all_factions)); }

inline PieceSet friendly(const Event& e) { return pieces_of(side_of(e.faction)); }

}  // namespace coinsim::liberty::cards

// Internal. A Battle that is known by its Force Levels and modifiers, and not by its pieces.
#pragma once

#include "coinsim/liberty/battle.h"

namespace coinsim::liberty {

struct BattleFigures {
  PerRole<std::optional<int>> force;
  PerRole<std::optional<int>> loss_modifier;  // added to the enemy's roll, as in PreparedBattle

  bool operator==(const BattleFigures&) const = default;
  // Whether that side has a Force Level and no pieces.
  bool assumes_pieces(const Battle& battle, Role role) const {
    return force[role] && battle.pieces.count(pieces_of(battle.side(role))) == 0;
  }
};

// What a side that is known only by its Force is taken to be made of.
Piece assumed_piece(const Battle& battle, Role role);

// Each figure takes the place of what 3.6 would give, and the Battle's own bonuses are added to it.
// A side with no pieces gets a Regular or Continental for each point of Force, which bring no
// modifier.
Battle with_figures(Battle battle, BattleFigures figures);

inline constexpr const char* assumed_pieces_note =
    "Assumes that a side known only by its Force has a Regular or a Continental for each point of "
    "it. "
    "Tories, Militia and War Parties fall faster, and so lose more often.";

}  // namespace coinsim::liberty

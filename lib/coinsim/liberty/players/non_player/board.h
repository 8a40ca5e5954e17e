// Internal. The questions about the board that several flowcharts ask.
#pragma once

#include "coinsim/liberty/battle.h"

namespace coinsim::liberty::bots {

// Control as it would be if every space gained these pieces (or lost them, when negative).
struct Control {
  SpaceSet british;
  SpaceSet rebellion;

  SpaceSet differs_from(const Control& other) const {
    return (british - other.british) | (other.british - british) | (rebellion - other.rebellion) |
           (other.rebellion - rebellion);
  }
};
struct Gain {
  Counts british;
  Counts indians;
  Counts rebels;
};

inline Control control_after(const State& state, const Gain& gain = {}) {
  const Counts lead = state.royalist_lead() + gain.british + gain.indians - gain.rebels;
  return {(lead > 0) & (state[british_pieces] + gain.british > 0), lead < 0};
}

inline SpaceSet changes_control(const State& state, const Gain& gain) {
  return control_after(state, gain).differs_from(control_after(state));
}

// 8.1.1: Support as it would count with no Blockade.
inline Counts unblockaded_support(const State& state) {
  return times_population(max(state.levels, 0));
}

// 8.3.6: what a shift in each space would add to a side's own total, and take from the enemy's.
struct ShiftValue {
  Counts gained;
  Counts denied;

  Counts net() const { return gained + denied; }
};
ShiftValue shift_value(const State& state, Side side, const Counts& steps, Level toward);

// One for each of a side's Leaders in each space.
Counts leader_counts(const State& state, FactionSet factions);

// By how much the attacker's Force Level plus modifiers exceeds the enemy's.
int advantage(const Battle& battle);
// 8.4.4, 8.5.1, 8.6.6: whether the attacker's box would select it.
bool favourable(const Battle& battle);

// 8.7.2: Provinces with the room and the War Parties for the non-player to build a Village.
SpaceSet village_sites(const State& state);

// 8.1.2: the next piece, given the one chosen before it so that cubes alternate.
Piece piece_to_place(Faction chooser, const Pieces& there, PieceSet options,
                     PieceSet previous = {});
Piece piece_to_remove(Faction chooser, const Pieces& there, PieceSet options,
                      PieceSet previous = {});
// Up to `number` of them.
Pieces pieces_to_remove(Faction chooser, Pieces there, PieceSet kinds, int number);

}  // namespace coinsim::liberty::bots

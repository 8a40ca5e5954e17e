// Agent Mobilization (3.5.1), Hortalez (3.5.2), Muster (3.5.3), Préparer la Guerre (4.5.1) and
// Naval Pressure (4.5.3).
#include "coinsim/liberty/commands/rules.h"

namespace coinsim::liberty {

SpaceSet mobilization_spaces(const State& state) {
  using enum Space;
  return SpaceSet{quebec, new_york, new_hampshire, massachusetts} - state.at(Level::active_support);
}

SpaceSet french_muster_spaces(const State& state) {
  return (populated & state.rebellion_control()) | Space::west_indies;
}

Refusal mobilize(Action& action, const Order& order) {
  const Space space = *order.space;
  if (action.progress.command) return "3.5.1: Agent Mobilization selects one Province";
  if (!mobilization_spaces(action.state).has(space)) {
    return "3.5.1: agents reach Quebec, New York, New Hampshire or Massachusetts, without Active "
           "Support";
  }
  const bool cube = order.pieces[Piece::continental] > 0;
  const Piece piece = cube ? Piece::continental : Piece::underground_militia;
  const int number = order.pieces[piece];
  if ((order.pieces.kinds() - piece) || number > (cube ? 1 : 2)) {
    return "3.5.1: agents place two Militia or one Continental";
  }
  if (const Refusal refusal = check_supply(action, piece, number, space)) return refusal;
  if (const Refusal refusal = action.select({1})) return refusal;

  action.game.place(Faction::french, piece, number, space);
  return {};
}

Refusal hortalez(Action& action, const Order& order) {
  if (action.progress.command) return "3.5.2: Hortalez is one payment";
  if (order.number < 1) return "3.5.2: Hortalez pays at least one Resource";
  // The payment is what the Patriots get, and not a cost that a free Command waives.
  if (const Refusal refusal = action.select({.even_if_free = order.number})) return refusal;

  action.state.add_resources(Faction::patriots, order.number + 1);
  return {};
}

Refusal french_muster(Action& action, const Order& order) {
  const Space space = *order.space;
  const int number = order.pieces[Piece::french_regular];
  if (action.progress.command) return "3.5.3: the French Muster in one space";
  if (!french_muster_spaces(action.state).has(space)) {
    return "3.5.3: Muster needs a City or Colony with Rebellion Control, or the West Indies";
  }
  if ((order.pieces.kinds() - Piece::french_regular) || number > 4) {
    return "3.5.3: Muster places up to four French Regulars";
  }
  if (const Refusal refusal = check_supply(action, Piece::french_regular, number, space)) {
    return refusal;
  }
  if (const Refusal refusal = action.select({2})) return refusal;

  action.game.place(Faction::french, Piece::french_regular, number, space);
  return {};
}

Refusal french_build(Action& action, const Order& order) {
  const Space space = *order.space;
  if (!action.progress.selected.has(space) || action.progress.last_step) {
    return "3.5.3: one Fort may follow a Muster, in its space";
  }
  if (const Refusal refusal = check_present(action, order, Piece::french_regular)) return refusal;
  if (order.pieces.count() != 2) return "3.5.3: a Fort replaces two French Regulars";
  if (const Refusal refusal = check_stronghold(action, Piece::patriot_fort, space)) return refusal;
  if (const Refusal refusal = action.select({.ally = 1})) return refusal;

  action.progress.last_step = Verb::build;
  build_with(action, order, Piece::patriot_fort);
  return {};
}

// The order names Regulars, or a Squadron as its number, or neither for the Resources.
Refusal prepare_for_war(Action& action, const Order& order) {
  State& state = action.state;
  const int recruits = std::min(3, state.count(Piece::french_regular, Space::unavailable));
  const bool for_regulars = order.pieces.count() > 0;
  if (for_regulars &&
      (order.number > 0 || order.pieces != Pieces{{Piece::french_regular, recruits}})) {
    return "4.5.1: three French Regulars become Available, or all that are left";
  }
  if (order.number > std::min<int>(1, state.squadrons[Space::unavailable])) {
    return "4.5.1: one Unavailable Squadron goes to the West Indies";
  }
  if (const Refusal refusal = action.use_special()) return refusal;

  if (for_regulars) {
    state.move(Piece::french_regular, recruits, Space::unavailable, Space::available);
  } else if (order.number > 0) {
    --state.squadrons[Space::unavailable];
    ++state.squadrons[Space::west_indies];
  } else {
    state.add_resources(Faction::french, 2);
  }
  return {};
}

Refusal french_naval_pressure(Action& action) {
  if (action.state.squadrons[Space::unavailable] == squadron_pool) {
    return "4.5.3: no Squadron is in play";
  }
  if (const Refusal refusal = action.use_special()) return refusal;

  if (action.state.squadrons[Space::west_indies] > 0) {
    action.game.raise_fni(1);
  } else {
    action.game.rearrange_blockades();
  }
  return {};
}

}  // namespace coinsim::liberty

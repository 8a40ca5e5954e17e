// Agent Mobilization (3.5.1), Hortalez (3.5.2), Muster (3.5.3), Préparer la Guerre (4.5.1) and
// Naval Pressure (4.5.3).
#include "coinsim/liberty/rules/commands/rules.h"

namespace coinsim::liberty {
namespace {

using enum Piece;

Price check_mobilization(const Action& action, const Order& order) {
  const Space space = *order.space;
  if (action.progress.command) return "3.5.1: Agent Mobilization selects one Province";
  if (!mobilization_spaces(action.state).has(space)) {
    return "3.5.1: agents reach Quebec, New York, New Hampshire or Massachusetts, without Active "
           "Support";
  }
  const bool cube = order.pieces[continental] > 0;
  const Piece piece = cube ? continental : underground_militia;
  const int number = order.pieces[piece];
  if ((order.pieces.kinds() - piece) || number > (cube ? 1 : 2)) {
    return "3.5.1: agents place two Militia or one Continental";
  }
  if (const Refusal refusal = check_supply(action, piece, number, space)) return refusal;
  return Cost{1};
}

void place_for_french(Action& action, const Order& order) {
  for (const Piece piece : order.pieces.kinds()) {
    action.game.place(Faction::french, piece, order.pieces[piece], *order.space);
  }
}

Price check_hortalez(const Action& action, const Order& order) {
  if (action.progress.command) return "3.5.2: Hortalez is one payment";
  if (order.number < 1) return "3.5.2: Hortalez pays at least one Resource";
  // The payment is what the Patriots get, and not a cost that a free Command waives.
  return Cost{.even_if_free = order.number};
}

void hortalez(Action& action, const Order& order) {
  action.state.add_resources(Faction::patriots, order.number + 1);
}

Price check_french_muster(const Action& action, const Order& order) {
  const Space space = *order.space;
  const int number = order.pieces[french_regular];
  if (action.progress.command) return "3.5.3: the French Muster in one space";
  if (!french_muster_spaces(action.state).has(space)) {
    return "3.5.3: Muster needs a City or Colony with Rebellion Control, or the West Indies";
  }
  if ((order.pieces.kinds() - french_regular) || number > most_french_mustered) {
    return "3.5.3: Muster places up to four French Regulars";
  }
  if (const Refusal refusal = check_supply(action, french_regular, number, space)) return refusal;
  return Cost{2};
}

Price check_french_fort(const Action& action, const Order& order) {
  if (!action.progress.selected.has(*order.space) || action.progress.last_step) {
    return "3.5.3: one Fort may follow a Muster, in its space";
  }
  if (const Refusal refusal = check_building(action, order, patriot_fort)) {
    return refusal;
  }
  return Cost{.ally = 1};
}

void build_french_fort(Action& action, const Order& order) {
  action.progress.last_step = Verb::build;
  build_with(action, order, patriot_fort);
}

// The order names Regulars, or a Squadron as its number, or neither for the Resources.
Price check_preparation(const Action& action, const Order& order) {
  const Pieces recruits{{french_regular, french_recruits(action.state)}};
  if (order.pieces.kinds() && (order.number > 0 || order.pieces != recruits)) {
    return "4.5.1: three French Regulars become Available, or all that are left";
  }
  if (order.number > std::min<int>(1, action.state.squadrons[Space::unavailable])) {
    return "4.5.1: one Unavailable Squadron goes to the West Indies";
  }
  return Cost{};
}

void prepare_for_war(Action& action, const Order& order) {
  State& state = action.state;
  if (order.pieces.kinds()) {
    state.move(french_regular, order.pieces.count(), Space::unavailable, Space::available);
  } else if (order.number > 0) {
    --state.squadrons[Space::unavailable];
    ++state.squadrons[Space::west_indies];
  } else {
    state.add_resources(Faction::french, 2);
  }
}

Price check_french_naval_pressure(const Action& action, const Order& /*order*/) {
  if (action.state.squadrons[Space::unavailable] < squadron_pool) return Cost{};
  return "4.5.3: no Squadron is in play";
}

void french_naval_pressure(Action& action, const Order& /*order*/) {
  if (action.state.squadrons[Space::west_indies] > 0) return action.game.raise_fni(1);
  action.game.rearrange_blockades();
}

}  // namespace

constexpr Rule rule::mobilize{check_mobilization, place_for_french};
constexpr Rule rule::hortalez{check_hortalez, liberty::hortalez};
constexpr Rule rule::french_muster{check_french_muster, place_for_french};
constexpr Rule rule::french_fort{check_french_fort, build_french_fort};
constexpr Rule rule::prepare{check_preparation, prepare_for_war};
constexpr Rule rule::french_naval_pressure{check_french_naval_pressure,
                                           liberty::french_naval_pressure};

SpaceSet mobilization_spaces(const State& state) {
  using enum Space;
  return SpaceSet{quebec, new_york, new_hampshire, massachusetts} - state.at(Level::active_support);
}

SpaceSet french_muster_spaces(const State& state) {
  return (populated & state.rebellion_control()) | Space::west_indies;
}

int french_recruits(const State& state) {
  return std::min(3, state.count(french_regular, Space::unavailable));
}

}  // namespace coinsim::liberty

// Rally (3.3.1), Rabble-Rousing (3.3.4) and Persuasion (4.3.1).
#include "coinsim/liberty/commands/rules.h"

namespace coinsim::liberty {
namespace {

using enum Piece;

Refusal build_fort(Action& action, const Order& order, Cost cost) {
  if (const Refusal refusal = check_present(action, order, patriot_units)) return refusal;
  if (order.pieces.count() != 2) return "3.3.1: a Fort replaces two units";
  if (const Refusal refusal = check_stronghold(action, patriot_fort, *order.space)) return refusal;
  if (const Refusal refusal = action.select(cost)) return refusal;

  action.progress.placed |= *order.space;
  build_with(action, order, patriot_fort);
  return {};
}

Refusal promote(Action& action, const Order& order, Cost cost) {
  const Space space = *order.space;
  const int number = order.pieces.count();
  if (action.progress.last_step) return "3.3.1: Militia become Continentals in only one space";
  if (action.state.count(patriot_fort, space) == 0) {
    return "3.3.1: Militia become Continentals only at a Patriot Fort";
  }
  if (const Refusal refusal = check_present(action, order, militia)) return refusal;
  if (const Refusal refusal = check_supply(action, continental, number, space)) return refusal;
  if (const Refusal refusal = action.select(cost)) return refusal;

  action.progress.last_step = Verb::promote;
  action.progress.placed |= space;
  action.progress.regrouped -= space;
  for (const Piece piece : militia) action.game.remove(piece, order.pieces[piece], space);
  action.game.place(Faction::patriots, continental, number, space);
  return {};
}

SpaceSet in_patriot_hands(const State& state) {
  return state.rebellion_control() & state.with(patriot_pieces);
}

}  // namespace

SpaceSet rally_spaces(const State& state) { return the_map - state.at(Level::active_support); }

int militia_allowed(const State& state, Space space) {
  if (reserves.has(space)) return 0;
  const int fort_count = state.count(patriot_fort, space);
  return fort_count == 0 ? 1 : fort_count + population_of(space);
}

SpaceSet rabble_spaces(const State& state) {
  return in_patriot_hands(state) | state.with(underground_militia);
}

SpaceSet persuasion_spaces(const State& state) {
  return populated & state.rebellion_control() & state.with(underground_militia);
}

Refusal rally(Action& action, const Order& order) {
  const Space space = *order.space;
  const Progress& progress = action.progress;
  if (!rally_spaces(action.state).has(space)) {
    return "3.3.1: Rally needs a space on the map without Active Support";
  }
  const Cost cost{progress.selected.has(space) ? 0 : 1};
  if (order.verb == Verb::promote) return promote(action, order, cost);
  if (progress.placed.has(space) &&
      !(order.verb == Verb::regroup && progress.regrouped.has(space))) {
    return "3.3.1: each Rally space takes one option";
  }
  if (order.verb == Verb::regroup) return regroup(action, order, patriot_fort, cost);
  if (order.verb == Verb::build) return build_fort(action, order, cost);
  if (order.pieces.kinds() - underground_militia) return "3.3.1: Rally places Underground Militia";
  if (order.pieces.count() > militia_allowed(action.state, space)) {
    return "3.3.1: Rally places one Militia, Forts plus Population at a Fort, and none in a "
           "Reserve";
  }
  return place_underground(action, order, cost);
}

Refusal rabble_rouse(Action& action, const Order& order) {
  const Space space = *order.space;
  if (action.progress.selected.has(space)) return "3.1: a space is selected only once";
  if (!rabble_spaces(action.state).has(space)) {
    return "3.3.4: Rabble-Rousing needs Rebellion Control with Patriots, or an Underground Militia";
  }
  if (const Refusal refusal = action.select({1})) return refusal;

  action.game.add_propaganda(space, 1);
  action.state.shift(space, 1, Level::active_opposition);
  if (!in_patriot_hands(action.state).has(space)) action.state.flip(underground_militia, 1, space);
  return {};
}

Refusal persuade(Action& action, const Order& order) {
  const Space space = *order.space;
  if (!persuasion_spaces(action.state).has(space)) {
    return "4.3.1: Persuasion needs a City or Colony with Rebellion Control and Underground "
           "Militia";
  }
  if (const Refusal refusal = action.use_special(3)) return refusal;

  action.state.flip(underground_militia, 1, space);
  action.state.add_resources(Faction::patriots, 1);
  action.game.add_propaganda(space, 1);
  return {};
}

}  // namespace coinsim::liberty

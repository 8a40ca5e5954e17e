// Rally (3.3.1), Rabble-Rousing (3.3.4) and Persuasion (4.3.1).
#include "coinsim/liberty/rules/commands/rules.h"

namespace coinsim::liberty {
namespace {

using enum Piece;

Refusal check_rally_space(const Action& action, const Order& order) {
  if (!rally_spaces(action.state).has(*order.space)) {
    return "3.3.1: Rally needs a space on the map without Active Support";
  }
  if (order.verb != Verb::promote && has_had_its_option(action, order)) {
    return "3.3.1: each Rally space takes one option";
  }
  return {};
}

Price check_rally(const Action& action, const Order& order) {
  const Space space = *order.space;
  const int number = order.pieces.count();
  if (const Refusal refusal = check_rally_space(action, order)) return refusal;
  if (order.pieces.kinds() - underground_militia) return "3.3.1: Rally places Underground Militia";
  if (number > militia_allowed(action.state, space)) {
    return "3.3.1: Rally places one Militia, Forts plus Population at a Fort, and none in a "
           "Reserve";
  }
  if (const Refusal refusal = check_supply(action, underground_militia, number, space)) {
    return refusal;
  }
  return per_space(action, space);
}

Price check_patriot_fort(const Action& action, const Order& order) {
  if (const Refusal refusal = check_rally_space(action, order)) return refusal;
  if (const Refusal refusal = check_building(action, order, patriot_fort)) {
    return refusal;
  }
  return per_space(action, *order.space);
}

void build_patriot_fort(Action& action, const Order& order) {
  action.progress.placed |= *order.space;
  build_with(action, order, patriot_fort);
}

Price check_militia_regroup(const Action& action, const Order& order) {
  if (const Refusal refusal = check_rally_space(action, order)) return refusal;
  if (const Refusal refusal = check_regroup(action, order, patriot_fort)) return refusal;
  return per_space(action, *order.space);
}

Price check_promotion(const Action& action, const Order& order) {
  const Space space = *order.space;
  if (const Refusal refusal = check_rally_space(action, order)) return refusal;
  if (action.progress.last_step) return "3.3.1: Militia become Continentals in only one space";
  if (action.state.count(patriot_fort, space) == 0) {
    return "3.3.1: Militia become Continentals only at a Patriot Fort";
  }
  if (const Refusal refusal = check_present(action.state.in(space), order, militia)) return refusal;
  if (const Refusal refusal = check_supply(action, continental, order.pieces.count(), space)) {
    return refusal;
  }
  return per_space(action, space);
}

void promote(Action& action, const Order& order) {
  const Space space = *order.space;
  action.progress.last_step = Verb::promote;
  action.progress.placed |= space;
  action.progress.regrouped -= space;
  for (const Piece piece : militia) action.game.remove(piece, order.pieces[piece], space);
  action.game.place(Faction::patriots, continental, order.pieces.count(), space);
}

SpaceSet in_patriot_hands(const State& state) {
  return state.rebellion_control() & state.with(patriot_pieces);
}

Price check_rabble_rousing(const Action& action, const Order& order) {
  if (action.progress.selected.has(*order.space)) return "3.1: a space is selected only once";
  if (!rabble_spaces(action.state).has(*order.space)) {
    return "3.3.4: Rabble-Rousing needs Rebellion Control with Patriots, or an Underground Militia";
  }
  return Cost{1};
}

void rabble_rouse(Action& action, const Order& order) {
  const Space space = *order.space;
  action.game.add_propaganda(space, 1);
  action.state.shift(space, 1, Level::active_opposition);
  if (!in_patriot_hands(action.state).has(space)) action.state.flip(underground_militia, 1, space);
}

Price check_persuasion(const Action& action, const Order& order) {
  if (persuasion_spaces(action.state).has(*order.space)) return Cost{};
  return "4.3.1: Persuasion needs a City or Colony with Rebellion Control and Underground Militia";
}

void persuade(Action& action, const Order& order) {
  action.state.flip(underground_militia, 1, *order.space);
  action.state.add_resources(Faction::patriots, 1);
  action.game.add_propaganda(*order.space, 1);
}

}  // namespace

constexpr Rule rule::rally{check_rally, place_underground};
constexpr Rule rule::patriot_fort{check_patriot_fort, build_patriot_fort};
constexpr Rule rule::militia_regroup{check_militia_regroup, regroup};
constexpr Rule rule::promote{check_promotion, liberty::promote};
constexpr Rule rule::rabble_rouse{check_rabble_rousing, liberty::rabble_rouse};
constexpr Rule rule::persuade{check_persuasion, liberty::persuade};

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

}  // namespace coinsim::liberty

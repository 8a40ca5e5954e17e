// Gather (3.4.1), Scout (3.4.3), Raid (3.4.4), Trade (4.4.1) and Plunder (4.4.3).
#include "coinsim/liberty/commands/rules.h"

namespace coinsim::liberty {
namespace {

using enum Piece;

Refusal build_village(Action& action, const Order& order, Cost cost) {
  const Space space = *order.space;
  if (const Refusal refusal = check_present(action, order, war_parties)) return refusal;
  if (order.pieces.count() != village_price(action.state, space)) {
    return "3.4.1: a Village replaces two War Parties, or one with Cornplanter";
  }
  if (const Refusal refusal = check_stronghold(action, village, space)) return refusal;
  if (const Refusal refusal = action.select(cost)) return refusal;

  action.progress.placed |= space;
  build_with(action, order, village);
  return {};
}

// 4.1: the loot may pay for the Raid, which the turn must then carry out.
SpaceSet plunder_spaces_ahead(const Action& action) {
  const State& state = action.state;
  if (action.terms.free() || action.progress.command.value_or(Verb::raid) != Verb::raid) return {};
  return (state.levels < 0) & (state[war_parties] > state[rebellion_pieces]);
}

}  // namespace

SpaceSet gather_spaces(const State& state) {
  return provinces - state.at(Level::active_support) - state.at(Level::active_opposition);
}

Cost gather_cost(const Action& action, Space space) {
  const SpaceSet selected = action.progress.selected;
  return {selected.has(space) || (reserves.has(space) && !(selected & reserves)) ? 0 : 1};
}

int war_parties_allowed(const State& state, Space space) { return 1 + state.count(village, space); }

int village_price(const State& state, Space space) {
  return state.leads(Leader::cornplanter, space) ? 1 : 2;
}

SpaceSet raid_reach(const State& state, Space from) {
  const SpaceSet near = adjacent(from) & provinces;
  if (!state.leads(Leader::dragging_canoe, from)) return near;
  return (in_or_adjacent(near) & provinces) - from;
}

SpaceSet trade_spaces(const State& state) {
  return state.with(underground_war_party) & state.with(village);
}

SpaceSet plunder_spaces(const Action& action) {
  if (action.progress.command != Verb::raid) return {};
  return action.progress.selected & (action.state[war_parties] > action.state[rebellion_pieces]);
}

Refusal gather(Action& action, const Order& order) {
  const Space space = *order.space;
  const Progress& progress = action.progress;
  if (!gather_spaces(action.state).has(space)) {
    return "3.4.1: Gather needs a Neutral or Passive Province";
  }
  if (progress.placed.has(space) &&
      !(order.verb == Verb::regroup && progress.regrouped.has(space))) {
    return "3.4.1: each Gather space takes one option";
  }
  const Cost cost = gather_cost(action, space);
  if (order.verb == Verb::regroup) return regroup(action, order, village, cost);
  if (order.verb == Verb::build) return build_village(action, order, cost);
  if (order.pieces.kinds() - underground_war_party) {
    return "3.4.1: Gather places Underground War Parties";
  }
  if (order.pieces.count() > war_parties_allowed(action.state, space)) {
    return "3.4.1: Gather places one War Party, and one more for each Village";
  }
  return place_underground(action, order, cost);
}

Refusal scout(Action& action, const Order& order) {
  const Pieces& group = order.pieces;
  if (action.progress.command) return "3.4.3: a Scout moves one group";
  if (const Refusal refusal = action.check_group(war_parties | british_cubes)) return refusal;
  if (group.count(war_parties) == 0 || group[british_regular] == 0 ||
      group[tory] > group[british_regular]) {
    return "3.4.3: a Scout takes a War Party and a Regular, and no more Tories than Regulars";
  }
  if (!(adjacent(*order.from) & provinces).has(*order.space)) {
    return "3.4.3: a Scout goes to an adjacent Province";
  }
  if (const Refusal refusal = action.select({1, 1})) return refusal;

  action.move_group(war_parties);
  action.state.flip(underground_militia, any_number, *order.space);
  return {};
}

Refusal raid(Action& action, const Order& order) {
  State& state = action.state;
  const Space space = *order.space;
  if (action.progress.selected.has(space)) return "3.1: a space is selected only once";
  if (action.progress.selected.size() == 3) return "3.4.4: a Raid takes at most three Provinces";
  if (!provinces.has(space) || state.level(space) >= Level::neutral) {
    return "3.4.4: a Raid needs a Province at Opposition";
  }
  if (const Refusal refusal = action.check_group(war_parties)) return refusal;
  if (order.from && (order.pieces.count() != 1 || !raid_reach(state, *order.from).has(space))) {
    return "3.4.4: one War Party may move in, from an adjacent Province";
  }
  const bool brings_one = order.pieces[underground_war_party] > 0;
  if (!brings_one && state.count(underground_war_party, space) == 0) {
    return "3.4.4: a Raid needs an Underground War Party to Activate";
  }
  if (const Refusal refusal = action.select({1})) return refusal;

  action.move_group(war_parties);
  if (!brings_one) state.flip(underground_war_party, 1, space);
  action.game.add_raid(space);
  state.shift(space, 1, Level::neutral);
  return {};
}

Refusal trade(Action& action, const Order& order) {
  State& state = action.state;
  if (!trade_spaces(state).has(*order.space)) {
    return "4.4.1: Trade needs a Village and an Underground War Party";
  }
  if (const Refusal refusal = action.use_special()) return refusal;

  const int offer = action.game.ask_number(Topic::offer, Faction::british, 0,
                                           state.resources[Faction::british], 0);
  state.add_resources(Faction::british, -offer);
  state.add_resources(Faction::indians, std::max(offer, 1));
  state.flip(underground_war_party, 1, *order.space);
  return {};
}

Refusal plunder(Action& action, const Order& order) {
  State& state = action.state;
  const Space space = *order.space;
  if (!(order.first ? plunder_spaces_ahead(action) : plunder_spaces(action)).has(space)) {
    return "4.4.3: Plunder needs a Raid space where War Parties outnumber Rebellion pieces";
  }
  if (const Refusal refusal = action.use_special()) return refusal;

  const int loot = std::min<int>(population_of(space), state.resources[Faction::patriots]);
  state.add_resources(Faction::patriots, -loot);
  state.add_resources(Faction::indians, loot);
  const PieceSet there = war_parties & state.in(space).kinds();
  action.game.remove(action.game.ask_piece(Topic::remove, Faction::indians, there, space), 1,
                     space);
  return {};
}

}  // namespace coinsim::liberty

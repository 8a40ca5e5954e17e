// Gather (3.4.1), Scout (3.4.3), Raid (3.4.4), Trade (4.4.1) and Plunder (4.4.3).
#include "coinsim/liberty/rules/commands/movement.h"
#include "coinsim/liberty/rules/commands/rules.h"

namespace coinsim::liberty {
namespace {

using enum Piece;

Refusal check_gather_space(const Action& action, const Order& order) {
  if (!gather_spaces(action.state).has(*order.space)) {
    return "3.4.1: Gather needs a Neutral or Passive Province";
  }
  return has_had_its_option(action, order) ? "3.4.1: each Gather space takes one option"
                                           : Refusal{};
}

Price check_gather(const Action& action, const Order& order) {
  const Space space = *order.space;
  const int number = order.pieces.count();
  if (const Refusal refusal = check_gather_space(action, order)) return refusal;
  if (order.pieces.kinds() - underground_war_party) {
    return "3.4.1: Gather places Underground War Parties";
  }
  if (number > war_parties_allowed(action.state, space)) {
    return "3.4.1: Gather places one War Party, and one more for each Village";
  }
  if (const Refusal refusal = check_supply(action, underground_war_party, number, space)) {
    return refusal;
  }
  return gather_cost(action, space);
}

Price check_village(const Action& action, const Order& order) {
  if (const Refusal refusal = check_gather_space(action, order)) return refusal;
  if (const Refusal refusal = check_building(action, order, village)) return refusal;
  return gather_cost(action, *order.space);
}

void build_village(Action& action, const Order& order) {
  action.progress.placed |= *order.space;
  build_with(action, order, village);
}

Price check_war_party_regroup(const Action& action, const Order& order) {
  if (const Refusal refusal = check_gather_space(action, order)) return refusal;
  if (const Refusal refusal = check_regroup(action, order, village)) return refusal;
  return gather_cost(action, *order.space);
}

Price check_scout(const Action& action, const Order& order) {
  const Pieces& group = order.pieces;
  if (action.progress.command) return "3.4.3: a Scout moves one group";
  if (const Refusal refusal = check_group(action, order, war_parties | british_cubes)) {
    return refusal;
  }
  if (group.count(war_parties) == 0 || group[british_regular] == 0 ||
      group[tory] > group[british_regular]) {
    return "3.4.3: a Scout takes a War Party and a Regular, and no more Tories than Regulars";
  }
  if (!(adjacent(*order.from) & provinces).has(*order.space)) {
    return "3.4.3: a Scout goes to an adjacent Province";
  }
  return Cost{1, 1};
}

void scout(Action& action, const Order& order) {
  move_group(action, order, war_parties);
  action.state.flip(underground_militia, any_number, *order.space);
}

Price check_raid(const Action& action, const Order& order) {
  const State& state = action.state;
  const Space space = *order.space;
  if (action.progress.selected.has(space)) return "3.1: a space is selected only once";
  if (action.progress.selected.size() == 3) return "3.4.4: a Raid takes at most three Provinces";
  if (!raid_spaces(state).has(space)) return "3.4.4: a Raid needs a Province at Opposition";
  if (const Refusal refusal = check_group(action, order, war_parties)) return refusal;
  if (order.from && (order.pieces.count() != 1 || !raid_reach(state, *order.from).has(space))) {
    return "3.4.4: one War Party may move in, from an adjacent Province";
  }
  if (order.pieces[underground_war_party] + state.count(underground_war_party, space) == 0) {
    return "3.4.4: a Raid needs an Underground War Party to Activate";
  }
  return Cost{1};
}

void raid(Action& action, const Order& order) {
  const Space space = *order.space;
  move_group(action, order, war_parties);
  if (order.pieces[underground_war_party] == 0) {
    // All moves come before any Raid, so the raider can no longer leave.
    action.state.flip(underground_war_party, 1, space);
    ++action.progress.arrived[active_war_party][space];
  }
  action.game.add_raid(space);
  action.state.shift(space, 1, Level::neutral);
}

Price check_trade(const Action& action, const Order& order) {
  if (trade_spaces(action.state).has(*order.space)) return Cost{};
  return "4.4.1: Trade needs a Village and an Underground War Party";
}

void trade(Action& action, const Order& order) {
  State& state = action.state;
  const int offer = action.game.ask_number(Topic::offer, Faction::british, 0,
                                           state.resources[Faction::british], 0);
  state.add_resources(Faction::british, -offer);
  state.add_resources(Faction::indians, std::max(offer, 1));
  state.flip(underground_war_party, 1, *order.space);
}

SpaceSet outnumbering(const State& state) { return state[war_parties] > state[rebellion_pieces]; }

// 4.1: the loot may pay for the Raid, which must then be carried out.
SpaceSet plunder_spaces_ahead(const Action& action) {
  const bool may_raid = action.terms.kind == Terms::Kind::stroke ||
                        action.progress.command.value_or(Verb::raid) == Verb::raid;
  return may_raid ? raid_spaces(action.state) & outnumbering(action.state) : SpaceSet{};
}

Price check_plunder(const Action& action, const Order& order) {
  if ((order.first ? plunder_spaces_ahead(action) : plunder_spaces(action)).has(*order.space)) {
    return Cost{};
  }
  return "4.4.3: Plunder needs a Raid space where War Parties outnumber Rebellion pieces";
}

bool raider_could_come(const Action& action, Space space) {
  for (const Space from : action.state.with(underground_war_party)) {
    if (action.movable(underground_war_party, from) > 0 &&
        raid_reach(action.state, from).has(space)) {
      return true;
    }
  }
  return false;
}

void plunder(Action& action, const Order& order) {
  State& state = action.state;
  const Space space = *order.space;
  const int loot = std::min<int>(population_of(space), state.resources[Faction::patriots]);
  state.add_resources(Faction::patriots, -loot);
  state.add_resources(Faction::indians, loot);
  PieceSet there = war_parties & state.in(space).kinds();
  // The only War Party that could make a Raid still owed must stay for it.
  if (there.several() && action.raid_owed() && state.count(underground_war_party, space) == 1 &&
      !raider_could_come(action, space)) {
    there = active_war_party;
  }
  action.game.remove(action.game.ask_piece(Topic::remove, Faction::indians, there, space), 1,
                     space);
}

}  // namespace

constexpr Rule rule::gather{check_gather, place_underground};
constexpr Rule rule::village{check_village, build_village};
constexpr Rule rule::war_party_regroup{check_war_party_regroup, regroup};
constexpr Rule rule::scout{check_scout, liberty::scout};
constexpr Rule rule::raid{check_raid, liberty::raid};
constexpr Rule rule::trade{check_trade, liberty::trade};
constexpr Rule rule::plunder{check_plunder, liberty::plunder};

SpaceSet gather_spaces(const State& state) {
  return provinces - state.at(Level::active_support) - state.at(Level::active_opposition);
}

Cost gather_cost(const Action& action, Space space) {
  const bool first_reserve = reserves.has(space) && !(action.progress.selected & reserves);
  return first_reserve ? Cost{} : per_space(action, space);
}

int war_parties_allowed(const State& state, Space space) { return 1 + state.count(village, space); }

int village_price(const State& state, Space space) {
  return state.leads(Leader::cornplanter, space) ? 1 : 2;
}

SpaceSet raid_spaces(const State& state) { return provinces & (state.levels < 0); }

SpaceSet raid_reach(const State& state, Space from) {
  const SpaceSet near = adjacent(from) & provinces;
  if (!state.leads(Leader::dragging_canoe, from)) return near;
  return (in_or_adjacent(near) & provinces) - from;
}

SpaceSet trade_spaces(const State& state) {
  return state.with(underground_war_party) & state.with(village);
}

SpaceSet plunder_spaces(const Action& action) {
  return action.raided() & outnumbering(action.state);
}

}  // namespace coinsim::liberty

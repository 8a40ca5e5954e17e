#include "coinsim/liberty/commands/rules.h"

namespace coinsim::liberty {

Refusal carry_out(Action& action, const Order& order) {
  constexpr VerbSet nowhere{Verb::hortalez, Verb::prepare, Verb::naval_pressure};
  if (nowhere.has(order.verb) == order.space.has_value()) {
    return order.space ? "3.1: this order takes no space" : "3.1: the order must name its space";
  }
  const bool is_british = action.faction == Faction::british;
  switch (const Verb activity = activity_of(order.verb, action.faction)) {
    case Verb::muster:
      if (order.verb == Verb::muster) {
        return (is_british ? british_muster : french_muster)(action, order);
      }
      if (order.verb == Verb::build) {
        return (is_british ? british_build : french_build)(action, order);
      }
      if (order.verb == Verb::reward && is_british) return reward(action, order);
      break;
    case Verb::garrison: return (order.verb == activity ? garrison : displace)(action, order);
    case Verb::march: return march(action, order);
    case Verb::move: return move_by_event(action, order);
    case Verb::battle: return battle(action, order);
    case Verb::rally: return rally(action, order);
    case Verb::rabble_rouse: return rabble_rouse(action, order);
    case Verb::gather: return gather(action, order);
    case Verb::scout: return (order.verb == activity ? scout : strike)(action, order);
    case Verb::raid: return raid(action, order);
    case Verb::mobilize: return mobilize(action, order);
    case Verb::hortalez: return hortalez(action, order);
    case Verb::skirmish:
    case Verb::partisans:
    case Verb::war_path: return strike(action, order);
    case Verb::naval_pressure:
      return (is_british ? british_naval_pressure : french_naval_pressure)(action);
    case Verb::persuade: return persuade(action, order);
    case Verb::trade: return trade(action, order);
    case Verb::plunder: return plunder(action, order);
    case Verb::prepare: return prepare_for_war(action, order);
    default: break;
  }
  return "3.1: this faction has no such order";
}

Refusal check_present(const Action& action, const Order& order, PieceSet kinds) {
  if (order.pieces.kinds() - kinds) return "3.1: those pieces cannot be used for this";
  for (const Piece piece : order.pieces.kinds()) {
    if (order.pieces[piece] > action.state.count(piece, *order.space)) {
      return "3.1: the space does not hold those pieces";
    }
  }
  return {};
}

Refusal check_supply(const Action& action, Piece piece, int number, Space space) {
  if (number > action.game.supply_of(piece, action.faction, space)) {
    return "1.4.1: too few of those pieces are Available";
  }
  return {};
}

Refusal check_stronghold(const Action& action, Piece stronghold, Space space) {
  if (!action.state.open_to(stronghold).has(space)) {
    return "1.4.2: the space has no room for that Fort or Village";
  }
  return check_supply(action, stronghold, 1, space);
}

void build_with(Action& action, const Order& order, Piece stronghold) {
  for (const Piece piece : order.pieces.kinds()) {
    action.game.remove(piece, order.pieces[piece], *order.space);
  }
  action.game.place(action.faction, stronghold, 1, *order.space);
}

Refusal place_underground(Action& action, const Order& order, Cost cost) {
  const Space space = *order.space;
  const Piece hidden = underground_of(side_of(action.faction));
  const int number = order.pieces[hidden];
  if (const Refusal refusal = check_supply(action, hidden, number, space)) return refusal;
  if (const Refusal refusal = action.select(cost)) return refusal;
  action.progress.placed |= space;
  action.game.place(action.faction, hidden, number, space);
  return {};
}

Refusal regroup(Action& action, const Order& order, Piece stronghold, Cost cost) {
  const Space space = *order.space;
  const Piece hidden = underground_of(side_of(action.faction));
  if (action.state.count(stronghold, space) == 0) {
    return "3.3.1, 3.4.1: units regroup only at their own Fort or Village";
  }
  if (order.from && !adjacent(space).has(*order.from)) {
    return "3.3.1, 3.4.1: units regroup only from adjacent spaces";
  }
  if (const Refusal refusal = action.check_group(either_way_up(hidden))) return refusal;
  if (const Refusal refusal = action.select(cost)) return refusal;

  action.move_group();
  action.state.flip(as_active(hidden), any_number, space);
  Progress& progress = action.progress;
  progress.arrived[hidden][space] += std::exchange(progress.arrived[as_active(hidden)][space], 0);
  progress.placed |= space;
  progress.regrouped |= space;
  return {};
}

int ally_fee(const State& state, Faction faction) {
  return faction == Faction::patriots && state.leader[Faction::french] == Leader::rochambeau ? 0
                                                                                             : 1;
}

}  // namespace coinsim::liberty

// The four factions' Marches. An order moves one group, or with no origin Marches in place.
#include "coinsim/liberty/rules/commands/movement.h"
#include "coinsim/liberty/rules/commands/rules.h"

namespace coinsim::liberty {
namespace {

// 3.2.3, 3.5.4: from in or beside one port to another, or to a Province beside that.
SpaceSet by_sea(Space from, SpaceSet ports) {
  const SpaceSet near = in_or_adjacent(from) & ports;
  if (!near) return {};
  return in_or_adjacent(near.several() ? ports : ports - near);
}

Price check_british_march(const Action& action, const Order& order) {
  const Pieces& group = order.pieces;
  if (group.count(war_parties | Piece::tory) > group[Piece::british_regular]) {
    return "3.2.3: each Tory Marches with a Regular";
  }
  if (group.count(war_parties) > 0 && !(adjacent(*order.from) & provinces).has(*order.space)) {
    return "4.2.1: War Parties never March into or between Cities";
  }
  return per_space(action, *order.space);
}

// 4.2.1: War Parties that are already in a destination count as Tories when Militia are Activated.
Price check_common_cause_in_place(const Action& action, const Order& order) {
  const Space space = *order.space;
  Pieces unused;
  for (const Piece piece : war_parties) unused[piece] = action.movable(piece, space);
  if (const Refusal refusal = check_present(unused, order, war_parties)) return refusal;
  if (action.state.count(british_pieces, space) == 0) {
    return "4.2.1: Common Cause needs British pieces in the space";
  }
  return per_space(action, space);
}

// 3.3.2, 3.5.4: the ally's cubes go one for one with the faction's own, and the ally pays too.
Price check_rebellion_march(const Action& action, const Order& order) {
  const Space space = *order.space;
  const Pieces& group = order.pieces;
  const bool is_french = action.faction == Faction::french;
  const int own = group[is_french ? Piece::french_regular : Piece::continental];
  const int allied = group[is_french ? Piece::continental : Piece::french_regular];
  if (allied > own) return "3.3.2, 3.5.4: an ally's cubes accompany the faction's own one for one";
  if (is_french && !french_destinations(action.state, group).has(space)) {
    return "3.5.4: the French March only to Patriot pieces, or with a Continental";
  }
  Cost cost = per_space(action, space);
  cost.ally_joins = allied > 0 && !action.progress.ally_paid.has(space);
  if (cost.ally_joins) cost.ally = ally_fee(action.state, action.faction);
  return cost;
}

// 3.4.2: one destination is free if all its War Parties come from Reserves.
SpaceSet costly_after(const Action& action, const Order& order) {
  const SpaceSet costly = action.progress.costly;
  return order.from && reserves.has(*order.from) ? costly : costly | *order.space;
}

Price check_indian_march(const Action& action, const Order& order) {
  const CommandProgress& progress = action.progress;
  if (!provinces.has(*order.space)) return "3.4.2: War Parties March only to Provinces";
  const auto price = [](SpaceSet selected, SpaceSet costly) {
    return selected.size() - (selected - costly ? 1 : 0);
  };
  return Cost{price(progress.selected | *order.space, costly_after(action, order)) -
              price(progress.selected, progress.costly)};
}

Price check_march(const Action& action, const Order& order) {
  const Faction faction = action.faction;
  const Space space = *order.space;
  if (space == Space::west_indies) return "1.3.7: nobody Marches to the West Indies";
  if (!order.from && uses_common_cause(faction, order)) {
    return check_common_cause_in_place(action, order);
  }
  if (const Refusal refusal = check_group(action, order, marchers[faction])) return refusal;
  if (order.from) {
    if (!adjacent(*order.from).has(space) &&
        !march_reach(action.state, faction, *order.from).has(space)) {
      return "3.2.3, 3.3.2, 3.4.2, 3.5.4: the destination is out of reach from that origin";
    }
    const bool one_group = faction == Faction::patriots || faction == Faction::indians;
    if (one_group && action.progress.groups[space].has(*order.from)) {
      return "3.3.2, 3.4.2: units that go from one space to another move as one group";
    }
  }
  if (faction == Faction::british) return check_british_march(action, order);
  return (faction == Faction::indians ? check_indian_march : check_rebellion_march)(action, order);
}

// 3.3.2, 3.4.2, 4.2.1: the units that a March brings out of hiding.
PieceSet seen_marching(const Action& action, const Order& order) {
  if (action.faction == Faction::british) return war_parties;
  const bool is_indian = action.faction == Faction::indians;
  const SpaceSet watched = action.progress.control_before & (is_indian ? colonies : cities);
  if (!watched.has(*order.space)) return {};
  const int watchers = action.state.count(is_indian ? militia : british_cubes, *order.space);
  return order.pieces.count() + watchers > 3 ? underground : PieceSet{};
}

void march(Action& action, const Order& order) {
  action.progress.costly = costly_after(action, order);
  if (order.from) return move_group(action, order, seen_marching(action, order));
  constexpr Piece hidden = Piece::underground_war_party;
  action.state.flip(hidden, order.pieces[hidden], *order.space);
  action.progress.arrived[as_active(hidden)][*order.space] += order.pieces.count();
}

Price check_move(const Action& action, const Order& order) {
  if (const Refusal refusal = check_group(action, order, pieces_of(action.faction) & units)) {
    return refusal;
  }
  if (!order.from || !adjacent(*order.from).has(*order.space)) {
    return "5.1: the Event moves units to an adjacent space";
  }
  if (order.pieces.kinds() - allowed_in(terrain_of(*order.space))) {
    return "1.4.2: Indians never enter a City";
  }
  return Cost{};
}

}  // namespace

constexpr Rule rule::march{check_march, liberty::march};
constexpr Rule rule::move{check_move,
                          [](Action& action, const Order& order) { move_group(action, order); }};

SpaceSet french_destinations(const State& state, const Pieces& group) {
  return group[Piece::continental] > 0 ? the_map : state.with(patriot_pieces);
}

SpaceSet march_reach(const State& state, Faction faction, Space from) {
  switch (faction) {
    case Faction::british: {
      // 1.9: a Blockade closes the Provinces beside its City too, except to their neighbours.
      const SpaceSet blockaded = state.blockaded();
      return (adjacent(from) | (by_sea(from, cities - blockaded) - adjacent(blockaded))) - from;
    }
    case Faction::french:
      return (adjacent(from) | by_sea(from, cities & state.rebellion_control())) - from;
    case Faction::indians: return adjacent(from) & provinces;
    default: return adjacent(from);
  }
}

}  // namespace coinsim::liberty

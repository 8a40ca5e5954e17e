// The four factions' Marches. An order moves one group, or with no origin Marches in place.
#include "coinsim/liberty/commands/rules.h"

namespace coinsim::liberty {
namespace {

// 3.2.3, 3.5.4: from in or beside one port to another, or to a Province beside that.
SpaceSet by_sea(Space from, SpaceSet ports) {
  const SpaceSet near = in_or_adjacent(from) & ports;
  if (!near) return {};
  return in_or_adjacent(near.several() ? ports : ports - near);
}

Cost per_destination(const Action& action, Space space) {
  return {action.progress.selected.has(space) ? 0 : 1};
}

Refusal british_march(Action& action, const Order& order) {
  const Pieces& group = order.pieces;
  if (group.count(war_parties | Piece::tory) > group[Piece::british_regular]) {
    return "3.2.3: each Tory Marches with a Regular";
  }
  if (group.count(war_parties) > 0 && !(adjacent(*order.from) & provinces).has(*order.space)) {
    return "4.2.1: War Parties never March into or between Cities";
  }
  if (const Refusal refusal = action.select(per_destination(action, *order.space))) return refusal;
  action.move_group(war_parties);
  return {};
}

// 3.3.2, 3.5.4: the ally's cubes go one for one with the faction's own, and the ally pays too.
Refusal rebellion_march(Action& action, const Order& order) {
  const State& state = action.state;
  const Space space = *order.space;
  const Pieces& group = order.pieces;
  const bool is_french = action.faction == Faction::french;
  const int own = group[is_french ? Piece::french_regular : Piece::continental];
  const int allied = group[is_french ? Piece::continental : Piece::french_regular];
  if (allied > own) return "3.3.2, 3.5.4: an ally's cubes accompany the faction's own one for one";
  if (is_french && allied == 0 && state.count(patriot_pieces, space) == 0) {
    return "3.5.4: the French March only to Patriot pieces, or with a Continental";
  }
  Cost cost = per_destination(action, space);
  if (allied > 0 && !action.progress.ally_paid.has(space)) {
    cost.ally = ally_fee(state, action.faction);
  }
  if (const Refusal refusal = action.select(cost)) return refusal;

  if (allied > 0) action.progress.ally_paid |= space;
  const bool seen = (action.progress.control_before & cities).has(space) &&
                    group.count() + state.count(british_cubes, space) > 3;
  action.move_group(seen ? militia : PieceSet{});
  return {};
}

// 3.4.2: one destination is free if all its War Parties come from Reserves.
Refusal indian_march(Action& action, const Order& order) {
  Progress& progress = action.progress;
  const Space space = *order.space;
  if (!provinces.has(space)) return "3.4.2: War Parties March only to Provinces";
  const auto price = [](SpaceSet selected, SpaceSet costly) {
    return selected.size() - (selected - costly ? 1 : 0);
  };
  const SpaceSet costly =
      order.from && reserves.has(*order.from) ? progress.costly : progress.costly | space;
  const Cost cost{price(progress.selected | space, costly) -
                  price(progress.selected, progress.costly)};
  if (const Refusal refusal = action.select(cost)) return refusal;

  progress.costly = costly;
  const bool seen = (progress.control_before & colonies).has(space) &&
                    order.pieces.count() + action.state.count(militia, space) > 3;
  action.move_group(seen ? war_parties : PieceSet{});
  return {};
}

}  // namespace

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

Refusal march(Action& action, const Order& order) {
  static constexpr PerFaction<PieceSet> marchers{
      british_cubes | war_parties, rebellion_pieces & units, rebellion_cubes, war_parties};
  const Faction faction = action.faction;
  const Space space = *order.space;
  if (space == Space::west_indies) return "1.3.7: nobody Marches to the West Indies";
  if (const Refusal refusal = action.check_group(marchers[faction])) return refusal;
  if (order.from) {
    if (!march_reach(action.state, faction, *order.from).has(space)) {
      return "3.2.3, 3.3.2, 3.4.2, 3.5.4: the destination is out of reach from that origin";
    }
    const bool one_group = faction == Faction::patriots || faction == Faction::indians;
    if (one_group && action.progress.groups[space].has(*order.from)) {
      return "3.3.2, 3.4.2: units that go from one space to another move as one group";
    }
  }
  if (faction == Faction::british) return british_march(action, order);
  return (faction == Faction::indians ? indian_march : rebellion_march)(action, order);
}

Refusal move_by_event(Action& action, const Order& order) {
  if (const Refusal refusal = action.check_group(pieces_of(action.faction) & units)) return refusal;
  if (!order.from || !adjacent(*order.from).has(*order.space)) {
    return "5.1: the Event moves units to an adjacent space";
  }
  if (order.pieces.kinds() - allowed_in(terrain_of(*order.space))) {
    return "1.4.2: Indians never enter a City";
  }
  if (const Refusal refusal = action.select({})) return refusal;
  action.move_group();
  return {};
}

// 3.2.2, 3.2.3: one Militia for three British cubes. 3.3.2: one War Party for two Continentals.
void locate_enemies(Action& action) {
  State& state = action.state;
  Progress& progress = action.progress;
  if (progress.command != Verb::march && progress.command != Verb::garrison) return;
  const bool is_british = action.faction == Faction::british;
  if (!is_british && action.faction != Faction::patriots) return;
  const Piece hidden = underground_of(enemy_of(side_of(action.faction)));
  const bool every_city = progress.command == Verb::garrison && action.terms.spaces > 1;
  const SpaceSet searched = every_city ? garrison_cities(state) : progress.selected;
  for (const Space space : (searched & state.with(hidden))) {
    const int in_common_cause = std::as_const(progress).arrived[Piece::active_war_party][space];
    const int found = is_british ? (state.count(british_cubes, space) + in_common_cause) / 3
                                 : state.count(Piece::continental, space) / 2;
    if (found <= progress.located[space]) continue;
    state.flip(hidden, found - progress.located[space], space);
    progress.located[space] = found;
  }
}

}  // namespace coinsim::liberty

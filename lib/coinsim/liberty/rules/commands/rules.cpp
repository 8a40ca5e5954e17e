#include "coinsim/liberty/rules/commands/rules.h"

#include "coinsim/liberty/rules/commands/movement.h"

namespace coinsim::liberty {
namespace {

constexpr Rule no_such_order{
    [](const Action&, const Order&) -> Price { return "3.1: this faction has no such order"; }};

constexpr auto rule_table = [] {
  using enum Faction;
  using enum Verb;
  EnumMap<Verb, PerFaction<const Rule*>, index(done)> table;
  const auto add = [&](VerbSet verbs, FactionSet factions, const Rule& rule) {
    for (const Verb verb : verbs) {
      for (const Faction faction : factions) table[verb][faction] = &rule;
    }
  };
  add(VerbSet::range(pass, then), all_factions, no_such_order);
  add(muster, british, rule::british_muster);
  add(build, british, rule::british_fort);
  add(reward, british, rule::reward);
  add(garrison, british, rule::garrison);
  add(displace, british, rule::displace);
  add(naval_pressure, british, rule::british_naval_pressure);
  add(rally, patriots, rule::rally);
  add(build, patriots, rule::patriot_fort);
  add(Verb::regroup, patriots, rule::militia_regroup);
  add(promote, patriots, rule::promote);
  add(rabble_rouse, patriots, rule::rabble_rouse);
  add(persuade, patriots, rule::persuade);
  add(gather, indians, rule::gather);
  add(build, indians, rule::village);
  add(Verb::regroup, indians, rule::war_party_regroup);
  add(scout, indians, rule::scout);
  add(raid, indians, rule::raid);
  add(trade, indians, rule::trade);
  add(plunder, indians, rule::plunder);
  add(mobilize, french, rule::mobilize);
  add(hortalez, french, rule::hortalez);
  add(muster, french, rule::french_muster);
  add(build, french, rule::french_fort);
  add(Verb::prepare, french, rule::prepare);
  add(naval_pressure, french, rule::french_naval_pressure);
  add(march, all_factions, rule::march);
  add(move, all_factions, rule::move);
  add(battle, all_factions, rule::battle);
  add({skirmish, partisans, war_path}, all_factions, rule::strike);
  return table;
}();

}  // namespace

const Rule& rule_for(Verb verb, Faction faction) { return *rule_table[verb][faction]; }

Refusal check_present(const Pieces& there, const Order& order, PieceSet kinds) {
  if (order.pieces.kinds() - kinds) return "3.1: those pieces cannot be used for this";
  for (const Piece piece : order.pieces.kinds()) {
    if (order.pieces[piece] > there[piece]) return "3.1: the space does not hold those pieces";
  }
  return {};
}

Refusal check_supply(const Action& action, Piece piece, int number, Space space) {
  if (number > action.game.supply_of(piece, action.faction, space)) {
    return "1.4.1: too few of those pieces are Available";
  }
  return {};
}

int building_price(const State& state, Faction faction, Space space) {
  if (faction == Faction::indians) return village_price(state, space);
  return faction == Faction::british ? 3 : 2;
}

Refusal check_building(const Action& action, const Order& order, Piece stronghold) {
  static constexpr PerFaction<const char*> prices{
      "3.2.1: a Fort replaces three cubes", "3.3.1: a Fort replaces two units",
      "3.5.3: a Fort replaces two French Regulars",
      "3.4.1: a Village replaces two War Parties, or one with Cornplanter"};
  const Space space = *order.space;
  const PieceSet kinds = pieces_of(action.faction) & units;
  if (const Refusal refusal = check_present(action.state.in(space), order, kinds)) return refusal;
  if (order.pieces.count() != building_price(action.state, action.faction, space)) {
    return prices[action.faction];
  }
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

bool has_had_its_option(const Action& action, const Order& order) {
  const CommandProgress& progress = action.progress;
  return progress.placed.has(*order.space) &&
         !(order.verb == Verb::regroup && progress.regrouped.has(*order.space));
}

void place_underground(Action& action, const Order& order) {
  const Piece hidden = underground_of(side_of(action.faction));
  action.progress.placed |= *order.space;
  action.game.place(action.faction, hidden, order.pieces[hidden], *order.space);
}

Refusal check_regroup(const Action& action, const Order& order, Piece stronghold) {
  if (action.state.count(stronghold, *order.space) == 0) {
    return "3.3.1, 3.4.1: units regroup only at their own Fort or Village";
  }
  if (order.from && !adjacent(*order.space).has(*order.from)) {
    return "3.3.1, 3.4.1: units regroup only from adjacent spaces";
  }
  return check_group(action, order, either_way_up(underground_of(side_of(action.faction))));
}

void regroup(Action& action, const Order& order) {
  const Space space = *order.space;
  const Piece hidden = underground_of(side_of(action.faction));
  move_group(action, order);
  action.state.flip(as_active(hidden), any_number, space);
  CommandProgress& progress = action.progress;
  progress.arrived[hidden][space] += std::exchange(progress.arrived[as_active(hidden)][space], 0);
  progress.placed |= space;
  progress.regrouped |= space;
}

int ally_fee(const State& state, Faction faction) {
  return faction == Faction::patriots && state.leader[Faction::french] == Leader::rochambeau ? 0
                                                                                             : 1;
}

}  // namespace coinsim::liberty

#include "coinsim/liberty/rules/moves/orders.h"

#include "coinsim/liberty/rules/commands/rules.h"
#include "coinsim/liberty/rules/game/support.h"
#include "coinsim/liberty/rules/moves/duties.h"

namespace coinsim::liberty {
namespace {

using enum Piece;

// Steps `some` through every selection from `most`, like an odometer. False after the last.
bool next_selection(Pieces& some, const Pieces& most, PieceSet kinds) {
  for (const Piece piece : kinds) {
    if (some[piece]++ < most[piece]) return true;
    some[piece] = 0;
  }
  return false;
}

class Generator {
 public:
  Generator(const Action& action, const OrderFilter& filter, const OrderVisitor& visit)
      : action_(action), state_(action.state), filter_(filter), visit_(visit), duties_(action) {}

  void list(Verb verb) {
    switch (verb) {
      case Verb::muster:
        return faction() == Faction::british ? british_musters() : french_musters();
      case Verb::rally:
        return placements(verb, rally_spaces(state_), underground_militia, militia_allowed);
      case Verb::gather:
        return placements(verb, gather_spaces(state_), underground_war_party, war_parties_allowed);
      case Verb::mobilize: return mobilizations();
      case Verb::build: return buildings();
      case Verb::promote: return promotions();
      case Verb::reward: return rewards();
      case Verb::garrison: return garrisons();
      case Verb::displace: return displacements();
      case Verb::march: return marches();
      case Verb::move: return groups(verb, own_units(), open(verb), next_door);
      case Verb::scout: return scouts();
      case Verb::regroup: return regroups();
      case Verb::raid: return raids();
      case Verb::battle: return battles();
      case Verb::skirmish:
      case Verb::partisans:
      case Verb::war_path: return strikes(verb);
      case Verb::rabble_rouse: return in_each(verb, rabble_spaces(state_) & open(verb));
      case Verb::persuade: return in_each(verb, persuasion_spaces(state_));
      case Verb::trade: return in_each(verb, trade_spaces(state_));
      case Verb::plunder: return plunders();
      case Verb::hortalez: return payments();
      case Verb::prepare: return preparations();
      default: offer({verb});
    }
  }

 private:
  static SpaceSet next_door(Space from) { return adjacent(from); }

  Faction faction() const { return action_.faction; }
  PieceSet own_units() const { return pieces_of(faction()) & units; }
  SpaceSet wanted() const { return filter_.spaces & action_.terms.where; }
  SpaceSet fresh(SpaceSet spaces) const { return spaces - action_.progress.selected; }

  // The spaces that a Command has room for, and might pay for.
  SpaceSet open(Verb verb) const {
    const bool may_be_free = faction() == Faction::indians || verb == Verb::garrison;
    const bool room = action_.spaces_left() > 0 && (may_be_free || action_.affords({1}));
    return room ? wanted() : wanted() & action_.progress.selected;
  }

  void offer(const Order& order) {
    if (action_.allows(order) && duties_.can_be_met_after(order)) visit_(order);
  }
  void in_each(Verb verb, SpaceSet spaces) {
    for (const Space space : (spaces & wanted())) offer({verb, space});
  }
  // 2.3.4: an order with no pieces only selects its space. An Event's grant can as well be
  // declined.
  void selections(Verb verb, SpaceSet spaces) {
    if (action_.terms.kind != Terms::Kind::granted) in_each(verb, fresh(spaces));
  }
  // Each selection of `least` to `most` of these kinds from what is `there`.
  void handfuls(Verb verb, Space space, const Pieces& there, PieceSet kinds, int least, int most) {
    Pieces limits;
    for (const Piece piece : kinds) limits[piece] = std::min(there[piece], most);
    Order order{verb, space};
    while (next_selection(order.pieces, limits, kinds & limits.kinds())) {
      if (order.pieces.count() >= least && order.pieces.count() <= most) offer(order);
    }
  }
  Pieces unmoved(Space space, PieceSet kinds) const {
    Pieces there;
    for (const Piece piece : kinds) there[piece] = action_.movable(piece, space);
    return there;
  }
  // Each group of these kinds, from each origin to each destination within its `reach`.
  void groups(Verb verb, PieceSet kinds, SpaceSet destinations, auto reach) {
    if (!destinations) return;
    for (const Space from :
         (state_.with(kinds) & the_map & filter_.origins & action_.terms.origins)) {
      const Pieces there = unmoved(from, kinds);
      for (const Space space : (reach(from) & destinations)) {
        Order order{.verb = verb, .space = space, .from = from};
        while (next_selection(order.pieces, there, there.kinds())) offer(order);
      }
    }
  }

  void british_musters() {
    const SpaceSet spaces = muster_spaces(action_) & open(Verb::muster);
    const SpaceSet landings = action_.progress.regulars_space ? SpaceSet{} : regular_spaces(state_);
    const Counts tories = tories_allowed(state_);
    const int regulars_ready = std::min(most_regulars_mustered, state_.available(british_regular));
    selections(Verb::muster, spaces);
    for (const Space space : spaces) {
      const Pieces most{{british_regular, landings.has(space) ? regulars_ready : 0},
                        {tory, tories[space]}};
      handfuls(Verb::muster, space, most, action_.terms.musters, 1, any_number);
    }
  }
  // With no Regulars, a Muster still lets those already there build a Fort.
  void french_musters() {
    const SpaceSet spaces = french_muster_spaces(state_) & open(Verb::muster);
    in_each(Verb::muster, spaces);
    for (const Space space : spaces) {
      handfuls(Verb::muster, space, state_.in(Space::available), french_regular, 1,
               most_french_mustered);
    }
  }
  void placements(Verb verb, SpaceSet spaces, Piece piece, int (*allowed)(const State&, Space)) {
    spaces = (spaces & open(verb)) - action_.progress.placed;
    selections(verb, spaces);
    for (const Space space : spaces) {
      for (int number = 1; number <= allowed(state_, space); ++number) {
        offer({verb, space, {{piece, number}}});
      }
    }
  }
  void mobilizations() {
    const SpaceSet spaces = mobilization_spaces(state_) & open(Verb::mobilize);
    const Pieces most{{underground_militia, 2}, {continental, 1}};
    selections(Verb::mobilize, spaces);
    for (const Space space : spaces) handfuls(Verb::mobilize, space, most, most.kinds(), 1, 2);
  }
  void buildings() {
    for (const Space space : (state_.with(own_units()) & state_.with_room() & open(Verb::build))) {
      const int price = building_price(state_, faction(), space);
      handfuls(Verb::build, space, state_.in(space), own_units(), price, price);
    }
  }
  void promotions() {
    for (const Space space : (state_.with(patriot_fort) & open(Verb::promote))) {
      handfuls(Verb::promote, space, state_.in(space), militia, 1, any_number);
    }
  }
  void rewards() {
    for (const Space space : (loyalty_spaces(state_) & open(Verb::reward))) {
      for (int levels = 0; levels <= loyalty_levels(state_, space, any_number); ++levels) {
        offer({.verb = Verb::reward, .space = space, .number = levels});
      }
    }
  }
  void garrisons() {
    if (!action_.progress.command && !action_.affords({2})) return;
    const SpaceSet spaces = garrison_cities(state_) & open(Verb::garrison);
    if (!action_.progress.command) in_each(Verb::garrison, spaces);
    groups(Verb::garrison, british_regular, spaces, [](Space from) { return cities - from; });
  }
  void displacements() {
    if (!action_.progress.command) return;
    for (const Space city : (displacement_cities(state_) & filter_.origins)) {
      for (const Space space : (adjacent(city) & wanted())) {
        offer({.verb = Verb::displace, .space = space, .from = city});
      }
    }
  }
  void marches() {
    const SpaceSet spaces = open(Verb::march);
    PieceSet kinds = marchers[faction()];
    in_each(Verb::march, fresh(spaces));
    if (faction() == Faction::british) {
      if (!action_.terms.verbs.has(Verb::common_cause)) kinds -= war_parties;
      for (const Space space :
           (spaces & state_.with(kinds & war_parties) & state_.with(british_pieces))) {
        handfuls(Verb::march, space, unmoved(space, war_parties), war_parties, 1, any_number);
      }
    }
    const SpaceSet led = state_.with(own_units() - tory);
    groups(Verb::march, kinds, spaces, [&](Space from) {
      return led.has(from) ? march_reach(state_, faction(), from) : SpaceSet{};
    });
  }
  void scouts() {
    const SpaceSet together = state_.with(war_parties) & state_.with(british_regular);
    groups(Verb::scout, war_parties | british_cubes, open(Verb::scout) & provinces,
           [&](Space from) { return together.has(from) ? adjacent(from) : SpaceSet{}; });
  }
  void regroups() {
    const Piece hidden = underground_of(side_of(faction()));
    const SpaceSet homes =
        state_.with(forts_and_villages & pieces_of(faction())) & open(Verb::regroup);
    in_each(Verb::regroup, homes & state_.with(as_active(hidden)));
    groups(Verb::regroup, either_way_up(hidden), homes, next_door);
  }
  void raids() {
    const SpaceSet spaces = fresh(raid_spaces(state_) & open(Verb::raid));
    in_each(Verb::raid, spaces);
    for (const Space from : (state_.with(war_parties) & filter_.origins)) {
      for (const Space space : (raid_reach(state_, from) & spaces)) {
        for (const Piece piece : war_parties) offer({Verb::raid, space, {{piece, 1}}, from});
      }
    }
  }
  void battles() {
    for (const Space space : fresh(battle_spaces(state_, faction()) & open(Verb::battle))) {
      const Order order{Verb::battle, space};
      offer(order);
      if (action_.check(order).cost.ally_joins) {
        offer({.verb = Verb::battle, .space = space, .alone = true});
      }
      if (faction() != Faction::british) continue;
      for (int number = 1; number <= state_.count(war_parties, space); ++number) {
        offer({Verb::battle, space, {{underground_war_party, number}}});
      }
    }
  }
  // A March may yet Activate a target, so each is tried either way up.
  void strikes(Verb verb) {
    const Strike rule = strike_of(verb, faction());
    const PieceSet kinds = rule.targets | rule.stronghold;
    const PieceSet enemies = pieces_of(enemy_of(side_of(faction())));
    for (const Space space : (state_.with(rule.striker) & state_.with(enemies) & wanted())) {
      Pieces there = state_.in(space);
      for (const Piece hidden : underground) there[as_active(hidden)] += there[hidden];
      handfuls(verb, space, there, kinds, 1, 2);
    }
  }
  void plunders() {
    in_each(Verb::plunder, plunder_spaces(action_));
    for (const Space space : ((raid_spaces(state_) & wanted()) - action_.raided())) {
      offer({.verb = Verb::plunder, .space = space, .first = true});
    }
  }
  void payments() {
    for (int number = 1; number <= state_.resources[faction()]; ++number) {
      offer({.verb = Verb::hortalez, .number = number});
    }
  }
  void preparations() {
    offer({Verb::prepare});
    offer({.verb = Verb::prepare, .number = 1});
    if (const int recruits = french_recruits(state_); recruits > 0) {
      offer({.verb = Verb::prepare, .pieces = {{french_regular, recruits}}});
    }
  }

  const Action& action_;
  const State& state_;
  const OrderFilter& filter_;
  const OrderVisitor& visit_;
  Duties duties_;
};

}  // namespace

VerbSet open_verbs(const Action& action) {
  if (action.finished()) return {};
  const Faction faction = action.faction;
  VerbSet activities = action.terms.verbs;
  if (const auto command = action.progress.command) activities &= all_specials | *command;
  if (const auto special = action.special()) activities -= all_specials - *special;
  VerbSet verbs = verbs_in(activities, faction) | VerbSet{Verb::then, Verb::done};
  if (faction == Faction::british || faction == Faction::french) verbs -= Verb::regroup;
  return verbs;
}

void for_each_order(const Action& action, const OrderFilter& filter, const OrderVisitor& visit) {
  Generator generator(action, filter, visit);
  for (const Verb verb : (open_verbs(action) & filter.verbs)) generator.list(verb);
}

}  // namespace coinsim::liberty

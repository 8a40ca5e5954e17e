// March, and the moves that Quarters and some Events allow.
#include "coinsim/falling_sky/rules/commands/rules.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

bool crosses_the_sea(Region from, Region to) {
  return from == Region::britannia || to == Region::britannia;
}

// Whether a group that has just entered `to` could end where the Terms say, in so many more legs.
bool can_arrive(const Action& action, Region from, Region to, int legs) {
  if (action.terms.destinations.has(to)) return true;
  if (legs == 0 || stops_march(action.state, from, to)) return false;
  return !!those(adjacent[to] & action.state.regions_open_to(action.army),
                 [&](Region next) { return can_arrive(action, to, next, legs - 1); });
}

Refusal check_leg(const Action& action, const Order& order, Region from, int legs_gone) {
  const Region to = *order.region;
  if (!adjacent[from].has(to)) return "3.2.2, 3.3.2: a group Marches into an adjacent Region";
  if (!order.pieces && !order.borrowed) return "3.2.2, 3.3.2: say which pieces March";
  if (order.borrowed && to == Region::cisalpina) return "card 5: only Romans may enter Cisalpina";
  if (crosses_the_sea(from, to) && action.progress.specials &&
      action.terms.specials == Terms::Specials::as_usual) {
    return not_to_britannia;
  }
  const int legs_left = most_legs(action, order.pieces) - legs_gone - 1;
  if (legs_left < 0) return "3.2.2, 3.3.2: that group can go no further";
  return can_arrive(action, from, to, legs_left) ? Refusal{} : "5.1: the Event sends it elsewhere";
}

void enter(Action& action, const Side& group, Region from, Region to, int legs) {
  Progress& progress = action.progress;
  action.game.move(from, to, group.faction, group.own);
  if (group.borrowed) action.game.move(from, to, group.lender, group.borrowed);
  progress.marched[to].own += group.own;
  progress.marched[to].borrowed += group.borrowed;
  progress.group = {group, to, legs, stops_march(action.state, from, to)};
  progress.crossed_the_sea |= crosses_the_sea(from, to);
  if (!action.terms.destinations.has(to)) return;
  progress.arrivals |= to;
  if (action.terms.one_destination) action.terms.destinations = to;
}

void hide_origin(Action& action, Region region) {
  if (!action.progress.just_selected.has(region) || action.terms.hides_only_movers) return;
  Moved& marched = action.progress.marched[region];
  action.game.hide(region, action.army);
  marched.own = marched.own.gone_hidden();
  if (!action.progress.borrowing.has(region)) return;
  action.game.hide(region, lender_to(action.army));
  marched.borrowed = marched.borrowed.gone_hidden();
}

Refusal check_group(const Action& action, const Order& order) {
  const Side free = movable(action, *order.from);
  if (order.borrowed && !action.progress.borrowing.has(*order.from)) return not_borrowing;
  if (!free.own.holds(order.pieces) || !free.borrowed.holds(order.borrowed)) {
    return "3.2.2, 3.3.2: those pieces are not there, or are not free to move. They move as they "
           "are after going Hidden";
  }
  const Forces all = action.progress.marchers + order.pieces + order.borrowed;
  const bool is_too_much = all.total() > action.terms.most_pieces ||
                           all[Kind::legion] > action.terms.most_legions ||
                           action.progress.groups == action.terms.groups;
  return is_too_much ? "5.1: the Event moves no more than that" : Refusal{};
}

// 3.2.2, 3.3.2, 3.4.2
Price check_march(const Action& action, const Order& order) {
  if (const Refusal refusal = check_leg(action, order, *order.from, 0)) return refusal;
  if (const Refusal refusal = check_group(action, order)) return refusal;
  if (action.army == germans && action.progress.resolved.has(*order.from)) {
    return "3.4.2: the Germans form one group in a Region";
  }
  return origin_cost(action, *order.from);
}

void march(Action& action, const Order& order) {
  const Region from = *order.from;
  hide_origin(action, from);
  Side group{action.army, order.pieces, order.borrowed, lender_to(action.army)};
  if (action.terms.hides_only_movers) {
    action.state.set(from, action.army,
                     action.state.at(from, action.army) - group.own + group.own.gone_hidden());
    group.own = group.own.gone_hidden();
  }
  action.progress.resolved |= from;
  action.progress.marchers += group.all();
  ++action.progress.groups;
  enter(action, group, from, *order.region, 1);
}

Price check_hide(const Action& action, const Order& order) {
  if (action.progress.selected.has(*order.region)) return selected_twice;
  if (!action.side_in(*order.region).all().only(mobile_kinds)) {
    return "3.2.2: nothing there can March";
  }
  if (action.terms.destinations != all_regions) return "5.1: the Event sends the pieces elsewhere";
  return origin_cost(action, *order.region);
}

Price check_onward(const Action& action, const Order& order) {
  const Progress::Group& group = action.progress.group;
  if (group.halted) return "3.2.2: no group is Marching, or it has had to stop";
  const Side left = marching_group(action);
  if (!left.own.holds(order.pieces) || !left.borrowed.holds(order.borrowed)) {
    return "3.2.2: only pieces of the group that has just Marched go on";
  }
  const bool drops_off = left.own != order.pieces || left.borrowed != order.borrowed;
  if (drops_off && (action.terms.one_destination || !action.terms.destinations.has(group.region))) {
    return "5.1: the Event sends the whole group on";
  }
  return check_leg(action, order, group.region, group.legs);
}

void onward(Action& action, const Order& order) {
  const Region from = action.progress.group.region;
  Side group{action.army, order.pieces, order.borrowed, lender_to(action.army)};
  action.progress.marched[from].own -= group.own;
  action.progress.marched[from].borrowed -= group.borrowed;
  harass(action.game, from, group);
  enter(action, group, from, *order.region, action.progress.group.legs + 1);
}

// 6.3, and Events
Price check_move(const Action& action, const Order& order) {
  using enum Terms::Relocation;
  const State& state = action.state;
  const Terms& terms = action.terms;
  const Region from = *order.from;
  const Region to = *order.region;
  if (!order.pieces || order.borrowed || from == to) return "6.3: say which pieces move, and where";
  if (const Refusal refusal = check_group(action, order)) return refusal;
  if (terms.relocation == quarters) {
    const RegionSet hosts = state.controlled(all_factions - action.progress.consent.refused);
    return ((adjacent[from] & hosts) - state.devastated).has(to)
               ? no_cost
               : "6.3: pieces move to an adjacent Region that is not Devastated, and whose "
                 "Controller agrees";
  }
  if (terms.relocation == to_provincia) {
    return to == Region::provincia && (terms.where.has(from) || order.pieces == Kind::leader)
               ? no_cost
               : "6.3.3: Legions and Auxilia go to Provincia from Supply Lines";
  }
  return terms.where.has(from) && terms.destinations.has(to)
             ? no_cost
             : "5.1: that Region is not allowed here";
}

bool negotiate_move(Action& action, const Order& order) {
  return action.terms.relocation != Terms::Relocation::quarters ||
         action.game.agrees(*action.state.controller(*order.region), action.army,
                            action.progress.consent, "Quarter in Regions that you Control (6.3)");
}

void relocate(Action& action, const Order& order) {
  const Region to = *order.region;
  const bool hides = action.terms.relocation == Terms::Relocation::unseen;
  const Forces moved = hides ? order.pieces.gone_hidden() : order.pieces;
  action.game.move(*order.from, to, action.army, order.pieces);
  action.state.set(to, action.army, action.state.at(to, action.army) - order.pieces + moved);
  action.progress.marched[to].own += moved;
  action.progress.arrivals |= to;
}

}  // namespace

int origin_cost(const Action& action, Region region) {
  const bool is_free = region == Region::cisalpina ||
                       action.state.holds(action.army, Card::baggage_trains, Half::unshaded);
  return is_free ? 0 : cost_to_select(action, region);
}

Side movable(const Action& action, Region region) {
  const State& state = action.state;
  const Progress& progress = action.progress;
  Side side = action.side_in(region);
  side.own = side.own.only(mobile_kinds) - progress.marched[region].own;
  side.borrowed -= progress.marched[region].borrowed;
  if (state.circumvallation) {
    for (const auto& [faction, forces] :
         {std::pair(side.faction, &side.own), std::pair(side.lender, &side.borrowed)}) {
      const Forces held = encircled(state, region, faction);
      *forces -= forces->only(light_kinds).first(held.light()) + held.only(Kind::leader);
    }
  }
  if (action.terms.verbs.has(Verb::march) && !progress.selected.has(region) &&
      !action.terms.hides_only_movers) {
    side.own = side.own.gone_hidden();
    side.borrowed = side.borrowed.gone_hidden();
  }
  side.own = side.own.only(action.terms.movers);
  return side;
}

Side marching_group(const Action& action) {
  Side group = action.progress.group;
  group.own = group.own & action.state.at(action.progress.group.region, group.faction);
  group.borrowed = group.borrowed & action.state.at(action.progress.group.region, group.lender);
  return group;
}

bool is_on_its_way(const Action& action) {
  const Progress::Group& group = action.progress.group;
  if (group.halted || action.terms.destinations.has(group.region)) return false;
  const Side left = marching_group(action);
  return !!those(adjacent[group.region], [&](Region to) {
    return action.allows(
        {.verb = Verb::onward, .region = to, .pieces = left.own, .borrowed = left.borrowed});
  });
}

int most_legs(const Action& action, Forces group) {
  const Leader leader =
      group[Kind::leader] > 0 ? action.state.leader_name(action.army) : Leader::none;
  const int legs = leader == Leader::caesar                                   ? 3
                   : action.army == romans || leader == Leader::vercingetorix ? 2
                                                                              : 1;
  return std::min(legs, action.terms.legs);
}

bool stops_march(const State& state, Region from, Region to) {
  return crosses_the_sea(from, to) || germania.has(from) != germania.has(to) ||
         state.devastated.has(to);
}

const Rule rules::march{check_march, falling_sky::march};
const Rule rules::hide{
    check_hide, [](Action& action, const Order& order) { hide_origin(action, *order.region); }};
const Rule rules::onward{check_onward, falling_sky::onward};
const Rule rules::move{check_move, relocate, negotiate_move};

}  // namespace coinsim::falling_sky

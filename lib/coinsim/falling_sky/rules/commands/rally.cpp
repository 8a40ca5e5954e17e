// Recruit and Rally.
#include "coinsim/falling_sky/rules/commands/rules.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

// Card 55
RegionSet commius_regions(const State& state) {
  return state.unshaded(Card::commius) ? belgica : RegionSet{};
}

bool has_vercingetorix(const Action& action, Region region) {
  return action.army == arverni && action.state.leader(arverni).has(region) &&
         !action.state.successors.has(arverni);
}

// Card 25
bool has_aquitani(const Action& action, Region region) {
  return (region == Region::pictones || region == Region::arverni) &&
         action.state.holds(action.army, Card::aquitani, Half::shaded);
}

// What Recruit and Rally have in common.
Refusal check_placement(const Action& action, const Order& order) {
  const State& state = action.state;
  const Region region = *order.region;
  if (state.devastated.has(region) && !has_vercingetorix(action, region) &&
      !action.terms.as_if_control) {
    return "3.2.1, 3.3.1: only Vercingetorix may raise pieces in a Devastated Region";
  }
  if (order.pieces.count(tribal_kinds) == 0) {
    const Side side = action.side_in(region);
    if (order.tribe || (order.pieces + order.borrowed).only(all_kinds - Kind::hidden)) {
      return "3.2.1, 3.3.1: place Hidden Warbands or Auxilia, or one Ally or Citadel";
    }
    if (order.borrowed && !action.progress.borrowing.has(region)) return not_borrowing;
    if (order.pieces.total() > state.available(action.army, Kind::hidden) ||
        order.borrowed.total() > state.available(side.lender, Kind::hidden)) {
      return not_available;
    }
    return (order.pieces + order.borrowed).total() > muster_limit(action, region)
               ? "3.2.1, 3.3.1: that is more than its Allies, Leader and stronghold there can raise"
               : Refusal{};
  }
  if (order.pieces.total() != 1 || order.borrowed || !order.tribe) {
    return "3.2.1, 3.3.1: place one Ally or Citadel, and say at which Tribe";
  }
  if (state.available(action.army, order.pieces.kinds().front()) == 0) return not_available;
  if (order.pieces == Kind::citadel) {
    return (state.allied(action.army, Kind::ally) & cities).has(*order.tribe)
               ? Refusal{}
               : "3.3.1: a Citadel replaces the faction's Ally at a City";
  }
  if (!open_tribes(state, region, action.army).has(*order.tribe)) return not_open_tribe;
  return may_place_ally(action, region) ? Refusal{} : "3.2.1, 3.3.1: a new Ally needs Control";
}

void place(Action& action, const Order& order) {
  const Region region = *order.region;
  if (order.tribe) {
    action.game.place_at(*order.tribe, action.army, order.pieces.kinds().front());
    action.progress.resolved |= region;
    return;
  }
  action.game.place(region, action.army, order.pieces.total());
  if (order.borrowed) action.game.place(region, lender_to(action.army), order.borrowed.total());
  action.progress.mustered |= region;
}

// 3.2.1
Price check_recruit(const Action& action, const Order& order) {
  if (action.progress.selected.has(*order.region)) return selected_twice;
  if (const Refusal refusal = check_placement(action, order)) return refusal;
  const bool is_supplied = hoped_supply(action, commius_regions(action.state)).has(*order.region);
  if (!action.state.shaded(Card::balearic_slingers)) return is_supplied ? 0 : 2;
  if (!is_supplied) return "card 13: the Romans Recruit only in a Supply Line";
  return 2;
}

bool negotiate_recruit(Action& action, const Order& order) {
  const bool matters = action.terms.pays || action.state.shaded(Card::balearic_slingers);
  return !matters || ask_for_supply(action, *order.region, commius_regions(action.state));
}

// 3.3.1, 3.4.1
Price check_rally(const Action& action, const Order& order) {
  const Progress& progress = action.progress;
  const Region region = *order.region;
  if (const Refusal refusal = check_placement(action, order)) return refusal;
  if (progress.selected.has(region)) {
    const bool may_do_both =
        has_vercingetorix(action, region) ||
        (!order.tribe && (action.army == germans || has_aquitani(action, region)));
    const bool is_new = !(order.tribe ? progress.resolved : progress.mustered).has(region);
    return may_do_both && is_new ? no_cost : selected_twice;
  }
  if (action.army != belgae) return cost_to_select(action, region);
  return may_muster_free(action) ? 0 : belgica.has(region) ? 1 : 2;
}

}  // namespace

bool may_muster_free(const Action& action) {
  return action.army == romans || (action.army == belgae && action.state.shaded(Card::commius));
}

bool may_place_ally(const Action& action, Region region) {
  const State& state = action.state;
  if (action.controls(region) || action.terms.as_if_control) return true;
  switch (action.army) {
    case romans:
      return commius_regions(state).has(region) ||
             (state.leader(romans).has(region) && !state.successors.has(romans));
    case belgae: return state.shaded(Card::commius) && action.side_in(region).all();
    default: return has_vercingetorix(action, region);
  }
}

int muster_limit(const Action& action, Region region) {
  const State& state = action.state;
  const Forces here = state.at(region, action.army);
  if (action.army == romans) {
    if (region == Region::cisalpina) return 2;  // card 5
    return here.count({Kind::leader, Kind::ally, Kind::fort}) + int{region == Region::provincia} +
           int{commius_regions(state).has(region)};
  }
  int limit = here.count(tribal_kinds);
  if (action.army == arverni && !state.unshaded(Card::elite) && limit + here[Kind::leader] > 0) {
    limit += here[Kind::leader] + 1;
  }
  limit = std::max(limit, int{home_regions[action.army].has(region)});
  if (!has_aquitani(action, region)) return limit;
  // They come even after an Ally or Citadel has taken the place of the usual Warbands.
  return action.progress.resolved.has(region) && !has_vercingetorix(action, region) ? 2 : limit + 2;
}

const Rule rules::recruit{check_recruit, place, negotiate_recruit};
const Rule rules::rally{check_rally, place};

}  // namespace coinsim::falling_sky

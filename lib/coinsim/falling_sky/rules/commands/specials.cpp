// The Special Abilities that are no part of a Battle.
#include "coinsim/falling_sky/rules/commands/rules.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

// The Regions that this Special Ability has selected. An earlier one may have selected others.
RegionSet selected_for(const Action& action, Verb special) {
  return action.progress.specials.has(special) ? action.progress.special_regions : RegionSet{};
}

bool has_changed_tribe(const Action& action, Verb special, Region region) {
  return (selected_for(action, special) & action.progress.special_tribes).has(region);
}

// Card 12
bool is_past_limit(const Action& action, Verb special, Region region) {
  return action.state.shaded(Card::titus_labienus) && selected_for(action, special) - region;
}

bool needs_supply_to_build(const Action& action, Region region) {
  return !selected_for(action, Verb::build).has(region) &&
         action.state.at(region, romans)[Kind::ally] == 0;
}

// 4.2.1
Price check_build(const Action& action, const Order& order) {
  const State& state = action.state;
  const Region region = *order.region;
  if (!leader_range(state, romans).has(region)) return out_of_range;
  if (is_past_limit(action, Verb::build, region)) return "card 12: the Romans Build in one Region";
  if (needs_supply_to_build(action, region) &&
      !(hoped_supply(action) & state.with(romans)).has(region)) {
    return "4.2.1: Build needs a Roman Ally, or a Roman piece and a Supply Line";
  }
  if (order.verb == Verb::build && order.pieces == Kind::fort && !order.tribe) {
    if (state.at(region, romans)[Kind::fort] > 0) return "1.4.2: a Region holds one Fort";
    return state.available(romans, Kind::fort) > 0 ? Price(2) : not_available;
  }
  if (!order.tribe || order.pieces != (order.verb == Verb::build ? Kind::ally : Forces{})) {
    return "4.2.1: Build places 1 Fort, or 1 Ally at a Tribe, or Subdues a Tribe";
  }
  if (has_changed_tribe(action, Verb::build, region)) {
    return "4.2.1: Build changes one Tribe in a Region";
  }
  if (!state.controlled(romans).has(region)) return "4.2.1: changing a Tribe needs Roman Control";
  if (action.progress.command == Verb::seize && action.progress.selected.has(region)) {
    return seize_with_build;
  }
  if (order.verb == Verb::subdue) {
    const bool is_enemy = state.owner_of(*order.tribe).value_or(romans) != romans;
    return is_enemy && !state.citadels().has(*order.tribe)
               ? Price(2)
               : "4.2.1: Build Subdues a Gallic or Germanic Ally, and no Citadel";
  }
  if (!open_tribes(state, region, romans).has(*order.tribe)) return not_open_tribe;
  return state.available(romans, Kind::ally) > 0 ? Price(2) : not_available;
}

bool negotiate_build(Action& action, const Order& order) {
  return !needs_supply_to_build(action, *order.region) || ask_for_supply(action, *order.region);
}

void build_in(Action& action, const Order& order) {
  const Region region = *order.region;
  action.progress.special_regions |= region;
  if (!order.tribe) {
    return action.state.set(region, romans, action.state.at(region, romans) + Kind::fort);
  }
  action.progress.special_tribes |= region;
  action.progress.built_tribes |= region;
  order.verb == Verb::subdue ? action.game.subdue(*order.tribe)
                             : void(action.game.place_at(*order.tribe, romans));
}

// 4.2.2
Price check_scout(const Action& action, const Order& order) {
  if (selected_for(action, Verb::scout)) return "4.2.2: Auxilia move before any Reveals Warbands";
  if (!(adjacent[*order.from] - Region::britannia).has(*order.region) ||
      order.from == Region::britannia) {
    return "4.2.2: Auxilia Scout into an adjacent Region, and never to or from Britannia";
  }
  return order.pieces && free_to_scout(action, *order.from).holds(order.pieces)
             ? no_cost
             : "4.2.2: those Auxilia are not there, or have Scouted already";
}

// Auxilia that have Marched are taken to be the ones that go.
void scout_into(Action& action, const Order& order) {
  Progress& progress = action.progress;
  const Forces marched = order.pieces & progress.marched[*order.from].own;
  progress.marched[*order.from].own -= marched;
  progress.marched[*order.region].own += marched;
  if (order.from == progress.group.region) progress.group.own -= marched;
  progress.scouted[*order.region] += order.pieces;
  action.game.move(*order.from, *order.region, romans, order.pieces);
}

Price check_reveal(const Action& action, const Order& order) {
  const Region region = *order.region;
  if (!leader_range(action.state, romans).has(region)) return out_of_range;
  if (is_past_limit(action, Verb::scout, region)) return "card 12: Scout Reveals in one Region";
  if (order.pieces.kinds() != Kind::hidden ||
      !action.state.at(region, romans).holds(order.pieces)) {
    return "4.2.2: it takes Hidden Auxilia that are there to Reveal Warbands";
  }
  return unscouted(action.state, region) > 0 ? no_cost : "4.2.2: no Warband there is left to Scout";
}

void reveal_in(Action& action, const Order& order) {
  const Region region = *order.region;
  Progress& progress = action.progress;
  progress.special_regions |= region;
  action.game.reveal(region, romans, order.pieces.total());
  const auto keep_up = [&](Forces& tracked) {
    const Forces flipped = tracked.only(Kind::hidden) - action.state.at(region, romans);
    tracked = tracked - flipped + flipped.gone_revealed();
  };
  keep_up(progress.marched[region].own);
  if (progress.group.region == region) keep_up(progress.group.own);
  mark_scouted(action.game, romans, region, 2 * order.pieces.total());
}

// 4.3.1
Price check_entreat(const Action& action, const Order& order) {
  const State& state = action.state;
  const Region region = *order.region;
  if (!leader_range(state, arverni).has(region)) return out_of_range;
  if (selected_for(action, Verb::entreat).has(region)) return selected_twice;
  if (state.at(region, arverni)[Kind::hidden] == 0) return "4.3.1: Entreat needs a Hidden Warband";
  if (order.target == arverni || order.pieces.total() != 1 ||
      !state.at(region, *order.target).only(light_kinds | Kind::ally).holds(order.pieces)) {
    return "4.3.1: Entreat replaces one enemy Warband, Auxilia or Ally that is there";
  }
  if (order.pieces != Kind::ally) {
    return order.tribe ? "4.3.1: only an Ally is at a Tribe" : Price(1);
  }
  if (!order.tribe || !state.allied(*order.target, Kind::ally).has(*order.tribe)) {
    return whose_tribe;
  }
  return order.target != romans && state.controlled(arverni).has(region)
             ? Price(1)
             : "4.3.1: an Ally is replaced only under Arverni Control, and never a Roman one";
}

void entreat_in(Action& action, const Order& order) {
  Game& game = action.game;
  action.progress.special_regions |= *order.region;
  if (!order.tribe) {
    game.remove(*order.region, *order.target, order.pieces);
    game.place(*order.region, arverni, 1);
  } else if (tribes_open_to(arverni).has(*order.tribe)) {
    game.place_at(*order.tribe, arverni);
  } else {
    game.subdue(*order.tribe);
  }
}

// 4.3.2
Price check_devastate(const Action& action, const Order& order) {
  if (!leader_range(action.state, arverni).has(*order.region)) return out_of_range;
  if (selected_for(action, Verb::devastate).has(*order.region)) return selected_twice;
  return action.state.controlled(arverni).has(*order.region)
             ? no_cost
             : "4.3.2: Devastate needs Arverni Control";
}

void devastate_in(Action& action, const Order& order) {
  const Region region = *order.region;
  action.progress.special_regions |= region;
  for (const Faction faction : action.state.factions_in(region)) {
    lose_pieces(action.game, region, faction, mobile_kinds - Kind::leader,
                devastation_losses(faction, action.state.at(region, faction)));
  }
  action.state.devastated |= region;
}

// 4.4.1
Price check_trade(const Action& action, const Order& order) {
  if (action.progress.specials.has(Verb::trade)) return "4.4.1: the Aedui have Traded already";
  if (action.state.shaded(Card::river_commerce) == order.region.has_value()) return no_cost;
  return order.region ? "4.4.1: Trade names no Region"
                      : "card 39: say in which one Region to Trade";
}

RegionSet trade_regions(const Action& action, const Order& order) {
  return action.state.with(aedui) & action.terms.special_where &
         (order.region ? *order.region : all_regions);
}

bool negotiate_trade(Action& action, const Order& order) {
  Consent& consent = action.progress.consent;
  const int hoped = trade_yield(action, order, all_factions - consent.refused);
  action.game.agrees(romans, aedui, consent,
                     "Trade with your goods, for twice the Resources (4.4.1)");
  if (!action.state.unshaded(Card::river_commerce)) {
    ask_for_supply(action, trade_regions(action, order));
  }
  return trade_yield(action, order, consent.given) == hoped;
}

void trade_goods(Action& action, const Order& order) {
  action.game.gain(aedui, trade_yield(action, order, action.progress.consent.given));
}

// 4.4.2
Price check_suborn(const Action& action, const Order& order) {
  const State& state = action.state;
  const Region region = *order.region;
  const RegionSet selected = selected_for(action, Verb::suborn);
  if (!selected.has(region)) {
    if (selected.size() == (state.unshaded(Card::convictolitavis) ? 2 : 1)) {
      return "4.4.2: the Aedui may Suborn in no more Regions";
    }
    if (state.at(region, aedui)[Kind::hidden] == 0) return "4.4.2: Suborn needs a Hidden Warband";
  }
  const int count = order.pieces.total();
  if (count == 0 || order.pieces.only(all_kinds - light_kinds - Kind::ally) ||
      (order.target && order.owner)) {
    return "4.4.2: Suborn places, or removes, Warbands, Auxilia or an Ally";
  }
  if (action.progress.suborned[region] + count > 3) {
    return "4.4.2: Suborn affects three pieces at most";
  }
  const Faction owner = order.owner.value_or(aedui);
  if (order.pieces[Kind::ally] == 0 && !order.tribe) {
    if (order.target) {
      return state.at(region, *order.target).holds(order.pieces) ? Price(count)
                                                                 : "4.4.2: those are not there";
    }
    if (order.pieces.kinds() != Kind::hidden) return "1.4.3: new pieces are Hidden";
    return count <= state.available(owner, Kind::hidden) ? Price(count) : not_available;
  }
  if (order.pieces != Kind::ally || !order.tribe ||
      has_changed_tribe(action, Verb::suborn, region)) {
    return "4.4.2: Suborn affects one Ally in a Region, in an order of its own that names the "
           "Tribe";
  }
  if (order.target) {
    return state.allied(*order.target, Kind::ally).has(*order.tribe) ? Price(2) : whose_tribe;
  }
  if (!open_tribes(state, region, owner).has(*order.tribe)) return not_open_tribe;
  return state.available(owner, Kind::ally) > 0 ? Price(2) : not_available;
}

void suborn_in(Action& action, const Order& order) {
  Game& game = action.game;
  const Region region = *order.region;
  action.progress.special_regions |= region;
  action.progress.suborned[region] += order.pieces.total();
  if (order.tribe) action.progress.special_tribes |= region;
  if (order.target) {
    return order.tribe ? game.subdue(*order.tribe)
                       : game.remove(region, *order.target, order.pieces);
  }
  const Faction owner = order.owner.value_or(aedui);
  order.tribe ? game.place_at(*order.tribe, owner)
              : game.place(region, owner, order.pieces.total());
}

// 4.5.1. With a Region, the Germans there count as Belgae. With none, they have a Command of their
// own.
Price check_enlist(const Action& action, const Order& order) {
  const Progress& progress = action.progress;
  const RegionSet regions = enlist_regions(action.state) & action.terms.special_where;
  if (progress.specials.has(Verb::enlist) && !(order.region && progress.borrowing)) {
    return "4.5.1: Enlist is used in one of its two ways, and for one Germanic Command";
  }
  if (!order.region) return regions ? no_cost : out_of_range;
  if (!regions.has(*order.region)) {
    return "4.5.1: Enlist is near the Leader, and in or beside Germania or where Germans are";
  }
  return (progress.borrowing | progress.selected).has(*order.region)
             ? "4.5.1: Enlist in a Region before the Command selects it"
             : no_cost;
}

void enlist_germans(Action& action, const Order& order) {
  if (order.region) return void(action.progress.borrowing |= *order.region);
  grant(action.game, belgae, enlisted_terms(action));
}

// 4.5.2
Price check_rampage(const Action& action, const Order& order) {
  const Region region = *order.region;
  const Forces enemy = action.state.at(region, *order.target);
  if (!leader_range(action.state, belgae).has(region)) return out_of_range;
  if (selected_for(action, Verb::rampage).has(region)) return selected_twice;
  if (order.pieces.kinds() != Kind::hidden ||
      !action.state.at(region, belgae).holds(order.pieces)) {
    return "4.5.2: a Rampage is by Hidden Warbands that are there";
  }
  if (order.target == belgae || order.target == germans || enemy.only(strongholds | Kind::leader)) {
    return "4.5.2: Rampage strikes a Roman or Gallic enemy with no Leader, Citadel or Fort there";
  }
  return order.pieces.total() <= enemy.count(mobile_kinds)
             ? no_cost
             : "4.5.2: it has too few pieces there to drive off";
}

void rampage_in(Action& action, const Order& order) {
  Game& game = action.game;
  const Region region = *order.region;
  const Faction target = *order.target;
  action.progress.special_regions |= region;
  game.reveal(region, belgae, order.pieces.total());
  const bool can_run = !!free_to_move(action.state, region, target);
  const RegionSet havens = can_run ? ask_for_refuges(game, region, target) : RegionSet{};
  const auto to = game.choose(Topic::refuge, target, havens, Need::may, {region},
                              havens ? std::optional(havens.front()) : std::nullopt);
  int left = order.pieces.total();
  for (Forces free; to && left > 0 && (free = free_to_move(action.state, region, target));) {
    const PieceSet options = pieces_of(target, free.kinds());
    const Context about{.region = region, .count = left, .words = "Retreat"};
    const Piece piece =
        *game.choose(Topic::lose, target, options, Need::must, about, options.front());
    const int most = std::min(left, free[kind_of(piece)]);
    const int count =
        game.ask_number(Topic::count, target, options.several() ? 1 : most, most, {region, piece});
    game.move(region, *to, target, {kind_of(piece), count});
    left -= count;
  }
  lose_pieces(game, region, target, mobile_kinds, left);
}

}  // namespace

Forces free_to_scout(const Action& action, Region region) {
  return action.state.at(region, romans).only(light_kinds) - action.progress.scouted[region];
}

int unscouted(const Board& board, Region region) {
  int count = 0;
  for (const Faction faction : all_factions - romans) {
    count += board.at(region, faction).count({Kind::hidden, Kind::revealed});
  }
  return count;
}

void mark_scouted(Game& game, Faction chooser, Region region, int count) {
  State& state = game.state;
  while (count > 0) {
    PieceSet options;
    for (const Faction faction : all_factions - romans) {
      options |= pieces_of(
          faction, state.at(region, faction).kinds() & KindSet{Kind::hidden, Kind::revealed});
    }
    const auto piece =
        game.choose(Topic::mark, chooser, options, Need::may, {.region = region, .count = count});
    if (!piece) return;
    const Forces there = state.at(region, owner_of(*piece));
    const int marked = game.ask_number(Topic::count, chooser, 1,
                                       std::min(count, there[kind_of(*piece)]), {region, *piece});
    state.set(region, owner_of(*piece),
              there - Forces(kind_of(*piece), marked) + Forces(Kind::scouted, marked));
    count -= marked;
  }
}

int trade_yield(const Action& action, const Order& order, FactionSet agreeing) {
  const State& state = action.state;
  RegionSet regions = trade_regions(action, order);
  if (!state.unshaded(Card::river_commerce)) {
    regions &= supply_lines(state.controlled(all_factions - agreeing));
  }
  const bool with_romans = agreeing.has(romans);
  const TribeSet customers = state.subdued() | (with_romans ? state.allied(romans) : TribeSet{});
  const TribeSet tribes = (state.tribes_in(regions) & state.allied(aedui)) |
                          (state.tribes_in(regions & state.controlled(aedui)) & customers);
  return tribes.size() * (with_romans ? 2 : 1);
}

Context about_proceeding(const Action& action, const Order& order) {
  if (order.verb != Verb::trade) {
    return {.region = order.region, .words = "Recruit, for 2 Resources"};
  }
  return {.count = trade_yield(action, order, action.progress.consent.given), .words = "Trade"};
}

RegionSet enlist_regions(const State& state) {
  return leader_range(state, belgae) & (within_one(germania) | state.with(germans));
}

Terms enlisted_terms(const Action& action) {
  return {.verbs = {Verb::rally, Verb::march, Verb::raid, Verb::ambush},
          .regions = 1,
          .where = enlist_regions(action.state) & action.terms.special_where,
          .army = germans,
          .duty = Terms::Duty::once,
          .heeds_frost = action.terms.heeds_frost};
}

const Rule rules::build{check_build, build_in, negotiate_build};
const Rule rules::scout{check_scout, scout_into};
const Rule rules::reveal{check_reveal, reveal_in};
const Rule rules::entreat{check_entreat, entreat_in};
const Rule rules::devastate{check_devastate, devastate_in};
const Rule rules::trade{check_trade, trade_goods, negotiate_trade};
const Rule rules::suborn{check_suborn, suborn_in};
const Rule rules::enlist{check_enlist, enlist_germans};
const Rule rules::rampage{check_rampage, rampage_in};

}  // namespace coinsim::falling_sky

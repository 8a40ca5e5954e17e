#include "coinsim/falling_sky/players/non_player/turn.h"

namespace coinsim::falling_sky {

int enmity(Faction faction, Faction other) {
  static constexpr PerFaction<PerFaction<int>> table{
      {{0, 4, 1, 3, 2}, {4, 0, 3, 2, 1}, {1, 4, 0, 3, 2}, {4, 2, 3, 0, 1}, {1, 1, 1, 1, 0}}};
  return table[faction][other];
}

bool helps_a_player(const Game& game, const Board& after) {
  const PerFaction<int> before = margins(game.state);
  const PerFaction<int> then = margins(after);
  return !!those(all_seats - game.non_players,
                 [&](Faction player) { return then[player] > std::max(0, before[player]); });
}

bool Turn::is_barred_in_frost(const Order& order) {
  if (!heeds_player_victory()) return false;
  for (const int pips : {1, 6}) {
    ActionCopy copy(action);
    FixedDice dice(pips);
    copy.game.dice.table = &dice;
    copy.action.execute(order);
    if (!helps_a_player(game, copy.game.state)) continue;
    tell(Box::frost);
    return true;
  }
  return false;
}

bool Turn::give(const Order& order) {
  if (me != action.faction && order.pieces && !order.owner) {
    Order for_germans = order;
    for_germans.owner = me;
    return give(for_germans);
  }
  const Price price = action.check(order);
  if (price.refusal || is_barred_in_frost(order)) return false;
  if (next_box_) tell(*std::exchange(next_box_, std::nullopt));
  action.execute(order, price.cost);
  return true;
}

bool Turn::rolls_1_to_4(Box box) {
  const int roll = game.choices.roll(6);
  tell(box, roll);
  return roll <= 4;
}

void Turn::pass(Box box) {
  if (!action.allows({Verb::pass})) return;
  tell(box);
  action.execute({Verb::pass});
}

bool Turn::passes_for_next_card(Box box) {
  const Calendar& calendar = state.calendar;
  const bool is_first_next = calendar.next != Card::none && !calendar.is_frost() &&
                             faction_order(calendar.next)[0] == me &&
                             faction_order(calendar.current)[0] != me;
  if (!may(Verb::pass) || !is_first_next || !rolls_1_to_4(box)) return false;
  action.execute({Verb::pass});
  return true;
}

// Not where the lender is the only one that it could Battle.
void Turn::borrow_pieces() {
  if (!state.unshaded(Card::diviciacus)) return;
  for (const Region region :
       open_regions() & state.with(me) & state.with(lender_to(me), light_kinds)) {
    if (state.factions_in(region).size() > 2 ||
        !state.at(region, lender_to(me)).only(tribal_kinds)) {
      give({Verb::borrow, region});
    }
  }
}

void Turn::muster(Box box, int (*eagerness)(const Action&, Region)) {
  const Verb verb = me == Faction::romans ? Verb::recruit : Verb::rally;
  const auto place_at = [&](Tribe tribe, Kind kind) {
    give({.verb = verb, .region = state.region_of(tribe), .pieces = kind, .tribe = tribe});
  };
  // 8.8.4: the Romans go first where they have a Supply Line.
  const auto first = [&](RegionSet regions) {
    const RegionSet supplied = me == Faction::romans ? regions & hoped_supply(action) : RegionSet{};
    return supplied ? supplied : regions;
  };
  // With no Resources left, it need look only at the Regions that it has paid for.
  const auto affordable = [&] {
    return may_muster_free(action) || action.budget() > 0 ? open_regions()
                                                          : action.progress.selected;
  };
  begin(box);
  if (state.available(me, Kind::citadel) > 0) {
    each(state.allied(me, Kind::ally) & cities, [&](Tribe city) { place_at(city, Kind::citadel); });
  }
  const RegionSet near = action.terms.as_if_control
                             ? all_regions
                             : state.with(me) | home_regions[me] | belgica | Region::cisalpina;
  if (state.available(me, Kind::ally) > 0) {
    const TribeSet open = state.subdued() & tribes_open_to(me);
    TribeSet tribes = open & state.tribes_in(those(near & affordable(), [&](Region region) {
      return may_place_ally(action, region);
    }));
    while (tribes && state.available(me, Kind::ally) > 0) {
      const TribeSet best = me == Faction::romans
                                ? tribes & state.tribes_in(first(state.regions_of(tribes)))
                                : tribes;
      const Tribe tribe = at_random(game, best & prized_tribes ? best & prized_tribes : best);
      tribes -= tribe;
      place_at(tribe, Kind::ally);
    }
  }

  const auto has_pieces = [&] {
    return state.available(me, Kind::hidden) > 0 || action.progress.borrowing;
  };
  if (!has_pieces()) return;
  const bool places_auxilia = me == Faction::aedui && !game.is_player(Faction::romans);
  RegionSet regions = those((near | Region::pictones | Region::arverni) & affordable(),
                            [&](Region region) { return muster_limit(action, region) > 0; });
  PerRegion<int> wanted;
  for (const Region region : regions) wanted[region] = eagerness(action, region);
  while ((regions &= affordable()) && has_pieces()) {
    const Region region = *best(first(regions), [&](Region any) { return wanted[any]; });
    regions -= region;
    const int limit = muster_limit(action, region);
    Order order{verb, region, {Kind::hidden, std::min(limit, state.available(me, Kind::hidden))}};
    if (places_auxilia && action.progress.borrowing.has(region)) {
      order.borrowed = {Kind::hidden, std::min(limit - order.pieces.total(),
                                               state.available(Faction::romans, Kind::hidden))};
    }
    if (order.pieces || order.borrowed) give(order);
  }
}

bool Turn::raid(Box box, int (*eagerness)(const Turn&, Faction)) {
  const auto raid_everywhere = [=](Turn& turn) {
    const RegionSet regions = turn.open_regions() & turn.state.with(turn.me);
    const auto raid_in = [&](Region region, std::optional<Faction> target) {
      const int room =
          std::min<int>(most_raiders(turn.action) - turn.action.progress.raiders[region],
                        target ? turn.state.resources[*target] : any_number);
      const Side side = turn.action.side_in(region);
      Order order{Verb::raid, region, side.own.only(Kind::hidden).first(room), target};
      if (target != side.lender) {
        order.borrowed = side.borrowed.only(Kind::hidden).first(room - order.pieces.total());
      }
      if (order.pieces || order.borrowed) turn.give(order);
    };
    const auto wanted = [&](Faction target) { return eagerness(turn, target); };
    turn.each_best(those(all_seats - turn.me, wanted), wanted, [&](Faction target) {
      for (const Region region : regions& turn.state.with(target)) raid_in(region, target);
    });
    for (const Region region : regions - turn.state.devastated) raid_in(region, {});
  };
  const auto raiders = [](const Turn& turn) {
    return std::accumulate(turn.action.progress.raiders.begin(), turn.action.progress.raiders.end(),
                           0);
  };
  if (!may(Verb::raid) || trial(raid_everywhere, raiders) < 2) return false;
  begin(box);
  raid_everywhere(*this);
  return has_command();
}

Growth::Growth(const Board& before, const Board& after, Faction faction)
    : allies((after.allied(faction) - before.allied(faction)).size() +
             (after.allied(faction, Kind::citadel) & before.allied(faction, Kind::ally)).size()),
      light(after.on_map(faction).light() - before.on_map(faction).light()) {}

}  // namespace coinsim::falling_sky

#include "coinsim/falling_sky/players/non_player/marches.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

bool relocates(const Turn& turn) { return turn.action.terms.verbs.has(Verb::move); }

// Where its next leg could lead.
RegionSet next_legs(const Turn& turn, Region from) {
  const RegionSet open = adjacent[from] & turn.state.regions_open_to(turn.me);
  if (!turn.has_special() || turn.action.terms.specials != Terms::Specials::as_usual) return open;
  return from == Region::britannia ? RegionSet{} : open - Region::britannia;
}

class RouteFinder {
 public:
  RouteFinder(const Turn& turn, Region from, int legs, int most_losses, int scouts)
      : turn_(turn), from_(from), legs_(legs), most_losses_(most_losses), scouts_(scouts) {}

  Routes routes;

  void go_on(Region here, Route route) {
    const int leg = route.legs++;
    for (const Region next : next_legs(turn_, here) - from_) {
      route.regions[leg] = next;
      if (turn_.action.terms.destinations.has(next) &&
          (!routes.open.has(next) || rank(route) < rank(routes.to[next]))) {
        routes.open |= next;
        routes.to[next] = route;
      }
      if (route.legs < legs_ && !stops_march(turn_.state, here, next)) pass_through(next, route);
    }
  }

 private:
  static std::tuple<bool, int, int> rank(const Route& route) {
    return {route.scouts.has_value(), route.harassment, route.legs};
  }

  void pass_through(Region region, Route route) {
    if (!known_.has(region)) losses_[region] = harassment_in(turn_, region);
    known_ |= region;
    int losses = losses_[region];
    if (route.harassment + losses > most_losses_ && scouts_ > 0 && !route.scouts) {
      route.scouts = region;
      losses = harassment_in(turn_, region, 2 * scouts_);
    }
    route.harassment += losses;
    if (route.harassment <= most_losses_) go_on(region, route);
  }

  const Turn& turn_;
  Region from_;
  int legs_;
  int most_losses_;
  int scouts_;
  RegionSet known_;
  PerRegion<std::uint8_t> losses_;
};

// Calls `take(region, warbands)` for each origin, the largest first.
void raise(const Turn& turn, const Levy& levy, const auto& take) {
  const Action& action = turn.action;
  const RegionSet near = relocates(turn) ? all_regions - levy.to : adjacent[levy.to];
  PerRegion<std::int8_t> spare;
  RegionSet origins = those((near & turn.state.with(turn.me)) - levy.not_from, [&](Region from) {
    if (!reach_of(turn, from).has(levy.to)) return false;
    return (spare[from] = spare_warbands(turn, from, levy.leave).total()) > 0;
  });
  const auto cost_of = [&](Region from) {
    return action.terms.pays ? origin_cost(action, from) : 0;
  };
  int budget = action.budget();
  int regions = action.regions_left() - (levy.not_from - action.progress.selected).size();
  for (const Region from : levy.not_from) budget -= cost_of(from);
  for (int left = levy.wanted; origins && left > 0;) {
    Region from = origins.front();
    for (const Region other : origins) from = spare[other] > spare[from] ? other : from;
    origins -= from;
    const int is_new = int{!action.progress.selected.has(from)};
    if (cost_of(from) > budget || is_new > regions) continue;
    budget -= cost_of(from);
    regions -= is_new;
    take(from, std::min<int>(left, spare[from]));
    left -= spare[from];
  }
}

}  // namespace

int harassment_in(const Turn& turn, Region region, int fewer_hidden) {
  const FactionSet hostile =
      turn.me == romans ? FactionSet{arverni, belgae} : FactionSet{romans, aedui};
  const FactionSet harassers = (hostile | (all_factions - turn.game.non_players)) - turn.me;
  int losses = 0;
  // In the order that the Romans Scout them.
  for (const Faction enemy : {arverni, belgae, germans, aedui, romans}) {
    const int hidden = turn.state.at(region, enemy)[Kind::hidden];
    const int revealed = enemy == turn.me ? 0 : std::min(hidden, fewer_hidden);
    fewer_hidden -= revealed;
    if (harassers.has(enemy)) losses += harassment_by(hidden - revealed);
  }
  return losses;
}

Routes routes_from(const Turn& turn, Region from, Forces group, int most_losses, int scouts) {
  const int legs = relocates(turn) ? 1 : most_legs(turn.action, group);
  RouteFinder finder(turn, from, legs, most_losses, scouts);
  if (legs == 1) {
    finder.routes.open = reach_of(turn, from);
    for (const Region to : finder.routes.open) finder.routes.to[to] = {{to}, 1};
  } else if (turn.action.terms.where.has(from)) {
    finder.go_on(from, {});
  }
  return finder.routes;
}

bool travel(Turn& turn, Region from, const Route& route, Forces group, Forces borrowed) {
  const Verb verb = relocates(turn) ? Verb::move : Verb::march;
  if (!turn.give({.verb = verb,
                  .region = route.regions[0],
                  .pieces = group,
                  .from = from,
                  .borrowed = borrowed})) {
    return false;
  }
  for (int leg = 1; leg < route.legs; ++leg) {
    const Region here = route.regions[leg - 1];
    if (route.scouts == here) {
      const int scouts =
          std::min(turn.own(here)[Kind::hidden], (unscouted(turn.state, here) + 1) / 2);
      turn.begin(Box::romans_scout_harassers);
      turn.give({Verb::reveal, here, {Kind::hidden, scouts}});
      roman_scout(turn);  // the rest of it, which 4.1 does not let wait
    }
    const Side left = marching_group(turn.action);
    if (!turn.give({.verb = Verb::onward,
                    .region = route.regions[leg],
                    .pieces = left.own,
                    .borrowed = left.borrowed})) {
      break;
    }
  }
  return true;
}

RegionSet reach_of(const Turn& turn, Region from) {
  const Terms& terms = turn.action.terms;
  if (!terms.where.has(from)) return {};
  return terms.destinations &
         (relocates(turn) ? turn.state.regions_open_to(turn.me) - from : next_legs(turn, from));
}

bool go(Turn& turn, Region from, Region to, Forces group) {
  return group && travel(turn, from, {{to}, 1}, group);
}

Forces spare_warbands(const Turn& turn, Region region, Leave leave, int gone) {
  int most = leave == Leave::nothing ? any_number : turn.own(region).light() - 1;
  if (leave == Leave::one_and_control && turn.state.controlled(turn.me).has(region)) {
    most = std::min(most, turn.state.lead_in(region, turn.me) - 1 - gone);
  }
  if (most <= 0) return {};
  const Forces free = movable(turn.action, region).own.only(light_kinds);
  // Hidden ones go first (8.4.1).
  return free - free.first(free.total() - most);
}

int Levy::size(const Turn& turn) const {
  int total = 0;
  raise(turn, *this, [&](Region /*from*/, int warbands) { total += warbands; });
  return total;
}

void Levy::bring(Turn& turn) const {
  raise(turn, *this, [&](Region from, int warbands) {
    const Forces spare = spare_warbands(turn, from, leave);
    go(turn, from, to, spare - spare.first(spare.total() - warbands));
  });
}

RegionSet within_control_reach(const Turn& turn) {
  const State& state = turn.state;
  const RegionSet near =
      relocates(turn) ? printed_regions : next_to(state.with(turn.me)) & printed_regions;
  PerRegion<int> at_most;
  for (const Region from : state.with(turn.me)) {
    const int spare = spare_warbands(turn, from, Leave::one_and_control).total();
    for (const Region to : spare > 0 ? reach_of(turn, from) : RegionSet{}) at_most[to] += spare;
  }
  return those(near - state.controlled(turn.me), [&](Region to) {
    const int needed = needed_for_control(turn, to);
    return at_most[to] >= needed && Levy{to, needed}.size(turn) == needed;
  });
}

void gallic_quarters(Turn& turn, Box box) {
  const State& state = turn.state;
  const Faction me = turn.me;
  const auto havens = [&] {
    return state.controlled(turn.action.progress.consent.given) - state.devastated;
  };
  turn.begin(box);
  for (const Region from : (state.with(me) & state.devastated) - state.with(me, tribal_kinds)) {
    const auto to = turn.best(adjacent[from] & havens(), [&](Region region) {
      return state.leader(me).has(from) ? turn.own(region).light() : 0;
    });
    if (to) go(turn, from, *to, movable(turn.action, from).own);
  }
  if (!state.leader(me)) return;

  const Region here = state.leader(me).front();
  const auto spare = [&](Region from, Region to) {
    return spare_warbands(turn, from, Leave::one_and_control, int{from == here && to != here});
  };
  const auto joining = [&](Region to) {
    return havens().has(to) ? turn.best(adjacent[to] & state.with(me),
                                        [&](Region from) { return spare(from, to).total(); })
                            : std::nullopt;
  };
  const bool may_go =
      movable(turn.action, here).own[Kind::leader] > 0 && state.lead_in(here, me) != 1;
  const Region to =
      *turn.best((may_go ? adjacent[here] & havens() : RegionSet{}) | here, [&](Region region) {
        const auto from = joining(region);
        return std::tuple(turn.own(region).light() + (from ? spare(*from, region).total() : 0),
                          own_regions_near(turn, region), region == here);
      });
  if (const auto from = joining(to)) go(turn, *from, to, spare(*from, to));
  if (to != here) go(turn, here, to, Kind::leader);
}

}  // namespace coinsim::falling_sky

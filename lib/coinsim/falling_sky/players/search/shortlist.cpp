// A move filter. Legal orders run to thousands, but most differ from another by a piece.
#include "coinsim/falling_sky/players/search/shortlist.h"

namespace coinsim::falling_sky {
namespace {

constexpr VerbSet group_moves{Verb::march, Verb::move, Verb::scout};

// A few different groups.
class Groups {
 public:
  void add(Forces group) {
    if (group && std::ranges::count(all(), group) == 0) groups_[size_++] = group;
  }
  std::span<const Forces> all() const { return std::span(groups_).first(size_); }

 private:
  std::array<Forces, 8> groups_;
  std::size_t size_ = 0;
};

class Shortlist {
 public:
  Shortlist(const Action& action, const OrderFilter& filter, Breadth breadth,
            std::vector<Series>& list)
      : action_(action),
        state_(action.state),
        filter_(filter),
        is_wide_(breadth == Breadth::wide),
        list_(list) {}

  void add_all() const {
    const VerbSet verbs =
        those(filter_.verbs, [&](Verb verb) { return !action_.check_verb(verb); });
    const RegionSet own = state_.with(action_.army);
    for (const Verb verb : (verbs & group_moves)) {
      for (const Region from : (own & filter_.origins)) add_moves(verb, from);
    }
    for (const Region region : verbs.has(Verb::suborn) ? own& filter_.spaces : RegionSet{}) {
      add_suborns(region);
    }
    if (verbs.has(Verb::enlist) && !filter_.verbs.has(Verb::battle)) offer({{Verb::enlist}});
    const bool needs_no_piece = verbs & VerbSet{Verb::recruit, Verb::rally, Verb::enter} ||
                                action_.terms.battle.sums.extra_losses > 0;
    for_each_order(
        action_,
        {verbs - group_moves - Verb::suborn - Verb::enlist,
         needs_no_piece ? filter_.spaces : filter_.spaces & own},
        [&](const Order& order) {
          if (!is_natural(order)) return;
          list_.push_back({order});
          if (order.verb != Verb::battle) return;
          if (verbs.has(Verb::enlist) && state_.with(Faction::germans).has(*order.region)) {
            offer({order, {}, Verb::enlist});
          }
          if (state_.unshaded(Card::diviciacus)) offer({order, {}, Verb::borrow});
        });
  }

 private:
  void offer(const Series& series) const {
    if (series.is_legal(action_)) list_.push_back(series);
  }

  // Of Tribes that are alike, one stands for all.
  bool stands_for_its_kind(Tribe tribe, Region region) const {
    const auto is_alike = [&](Tribe other) {
      return state_.owner_of(other) == state_.owner_of(tribe) && !state_.dispersed().has(other) &&
             cities.has(other) == cities.has(tribe) && suebi.has(other) == suebi.has(tribe);
    };
    return (those(state_.tribes_in(region), is_alike) | tribe).front() == tribe;
  }

  bool is_natural(const Order& order) const {
    if (order.tribe) return stands_for_its_kind(*order.tribe, *order.region);
    if (!order.region) return true;
    const int count = order.pieces.total();
    const Forces own = state_.at(*order.region, action_.army);
    switch (order.verb) {
      case Verb::recruit:
      case Verb::rally:
        return count > 0 && count == std::min(muster_limit(action_, *order.region),
                                              state_.available(action_.army, Kind::hidden));
      case Verb::raid:
        return count == std::min({own[Kind::hidden],
                                  most_raiders(action_) - action_.progress.raiders[*order.region],
                                  order.target ? state_.resources[*order.target] : max_resources});
      case Verb::rampage:
        return count == std::min(own[Kind::hidden],
                                 state_.at(*order.region, *order.target).count(mobile_kinds));
      case Verb::hide: return own.light() > own[Kind::hidden];
      case Verb::onward: return order.pieces == marching_group(action_).own;
      default: return true;
    }
  }

  // 4.4.2: an Ally, or as many Warbands or Auxilia as it can afford.
  void add_suborns(Region region) const {
    const int most = std::min(3 - action_.progress.suborned[region], action_.budget());
    offer({{Verb::suborn,
            region,
            {Kind::hidden, std::min(most, state_.available(Faction::aedui, Kind::hidden))}}});
    for (const Faction target : state_.factions_in(region) - Faction::aedui) {
      const Forces there = state_.at(region, target).only(light_kinds);
      const Forces hidden = there & Forces(Kind::hidden, most);
      offer(
          {{Verb::suborn, region, hidden + (there - hidden).first(most - hidden.total()), target}});
    }
    for (const Tribe tribe : state_.tribes_in(region) - state_.allied(Faction::aedui)) {
      if (stands_for_its_kind(tribe, region)) {
        offer({{.verb = Verb::suborn,
                .region = region,
                .pieces = Kind::ally,
                .target = state_.owner_of(tribe),
                .tribe = tribe}});
      }
    }
  }

  // Everyone; all that Control of the origin can spare; one; and just enough to take Control.
  Groups groups_for(Forces all, Region from, Region to, bool goes_far) const {
    const Forces light = all.only(light_kinds);
    const int spare = state_.lead_in(from, action_.army) - 1;
    Groups groups;
    groups.add(all.total() <= action_.terms.most_pieces
                   ? all
                   : all - all.first(all.total() - action_.terms.most_pieces));
    if (is_wide_ || (goes_far && all != light)) groups.add(all - light.first(1));
    if (goes_far && !is_wide_) return groups;
    if (spare >= all.total() - light.total()) groups.add(all - light.first(all.total() - spare));
    groups.add(light.first(1));
    if (const int needed = state_.needed_for_control(to, action_.army); needed <= light.total()) {
      groups.add(light.first(needed));
    }
    if (is_wide_) groups.add(light);
    return groups;
  }

  void add_moves(Verb verb, Region from) const {
    const Forces all =
        verb == Verb::scout ? free_to_scout(action_, from) : movable(action_, from).own;
    const auto owner = action_.army == action_.faction ? std::nullopt : std::optional(action_.army);
    if (!all || (verb == Verb::march &&
                 (!action_.terms.where.has(from) ||
                  (action_.regions_left() == 0 && !action_.progress.selected.has(from))))) {
      return;
    }
    const bool is_anywhere =
        verb == Verb::move && action_.terms.relocation != Terms::Relocation::quarters;
    const RegionSet open = state_.regions_open_to(action_.army);
    const auto add = [&](Region first, std::array<std::optional<Region>, 2> onward) {
      Series series{{.verb = verb, .region = first, .from = from, .owner = owner}, onward};
      if (!(filter_.spaces & action_.terms.destinations).has(series.last_stop())) return;
      const int legs = 1 + int{onward[0].has_value()} + int{onward[1].has_value()};
      const Groups groups = groups_for(all, from, series.last_stop(), legs > 1);
      for (const Forces group : groups.all()) {
        series.order.pieces = group;
        if (legs == 1 || most_legs(action_, group) >= legs) offer(series);
      }
    };
    const RegionSet near = (is_anywhere ? open - from : adjacent[from] & open);
    for (const Region to : near) add(to, {});
    const int legs = verb == Verb::march ? most_legs(action_, all) : 1;
    // Each Region further off is reached by the way with the least Harassment.
    const RegionSet passable =
        legs > 1 ? those(near, [&](Region to) { return !stops_march(state_, from, to); })
                 : RegionSet{};
    PerRegion<Region> way;
    RegionSet further;
    for (const Region to : (next_to(passable) & open) - near - from) {
      way[to] = safest(adjacent[to] & passable);
      add(way[to], {to});
      if (legs > 2 && !stops_march(state_, way[to], to)) further |= to;
    }
    for (const Region to : (next_to(further) & open) - within_one(passable) - near - from) {
      const Region via = safest(adjacent[to] & further);
      add(way[via], {via, to});
    }
  }

  Region safest(RegionSet ways) const {
    std::pair best{any_number, ways.front()};
    for (const Region via : ways) {
      int losses = 0;
      for (const Faction enemy : state_.factions_in(via) - action_.army) {
        losses += harassment_by(state_.at(via, enemy)[Kind::hidden]);
      }
      best = std::min(best, {losses, via});
    }
    return best.second;
  }

  const Action& action_;
  const State& state_;
  const OrderFilter& filter_;
  bool is_wide_;
  std::vector<Series>& list_;
};

}  // namespace

void add_shortlist(const Action& action, const OrderFilter& filter, Breadth breadth,
                   std::vector<Series>& list) {
  Shortlist(action, filter, breadth, list).add_all();
}

std::vector<Series> variations(const Action& action, const Series& series) {
  const Order& order = series.order;
  std::vector<Series> others;
  if (order.tribe || !(group_moves | Verb::suborn | Verb::rampage).has(order.verb)) return others;
  const KindSet kinds =
      order.from ? movable(action, *order.from).own.kinds() - Kind::leader : order.pieces.kinds();
  for (const Kind kind : kinds) {
    for (const Forces pieces : {order.pieces - kind, order.pieces + kind}) {
      Series other = series;
      other.order.pieces = pieces;
      if (pieces != order.pieces && other.is_legal(action)) others.push_back(other);
    }
  }
  return others;
}

}  // namespace coinsim::falling_sky

#include "coinsim/liberty/players/search/shortlist.h"

#include "coinsim/liberty/rules/commands/rules.h"

namespace coinsim::liberty {
namespace {

using enum Piece;

constexpr VerbSet group_moves{Verb::march, Verb::garrison, Verb::scout, Verb::regroup, Verb::move};

// A few different groups.
class Groups {
 public:
  void add(const Pieces& group) {
    if (group.kinds() && std::ranges::count(all(), group) == 0) groups_[size_++] = group;
  }
  std::span<const Pieces> all() const { return std::span(groups_).first(size_); }

 private:
  std::array<Pieces, 8> groups_;
  std::size_t size_ = 0;
};

// All or one of the faction's own cubes, with as many others as may go one for one.
void add_escorted(Groups& groups, const Pieces& there, Piece own, Piece escort, Breadth breadth,
                  Pieces with = {}) {
  const auto add = [&](int number, int escorts) {
    with[own] = static_cast<std::int8_t>(number);
    with[escort] = static_cast<std::int8_t>(std::min({number, escorts, there[escort]}));
    if (number > 0) groups.add(with);
  };
  if (there[own] == 0) return;
  add(there[own], any_number);
  add(1, any_number);
  if (breadth == Breadth::narrow) return;
  add(there[own] - 1, std::max(0, there[escort] - 1));
  add(there[own], 0);
  add(1, 0);
}

void add_irregulars(Groups& groups, const Pieces& there, Piece hidden) {
  const Piece active = as_active(hidden);
  if (there[hidden] + there[active] > 0) groups.add({{there[hidden] > 0 ? hidden : active, 1}});
  groups.add({{hidden, there[hidden]}, {active, there[active]}});
}

Groups groups_for(Verb verb, Faction faction, const Pieces& there, Breadth breadth) {
  Groups groups;
  const Piece hidden = underground_of(side_of(faction));
  if (verb == Verb::garrison) {
    add_escorted(groups, {{british_regular, there[british_regular]}}, british_regular, tory,
                 breadth);
  } else if (verb == Verb::scout) {
    const Piece guide = there[active_war_party] > 0 ? active_war_party : hidden;
    if (there[guide] > 0) add_escorted(groups, there, british_regular, tory, breadth, {{guide, 1}});
  } else if (verb == Verb::regroup || faction == Faction::indians) {
    add_irregulars(groups, there, hidden);
  } else if (faction == Faction::patriots) {
    add_irregulars(groups, there, hidden);
    add_escorted(groups, there, continental, french_regular, breadth);
  } else if (faction == Faction::french) {
    add_escorted(groups, there, french_regular, continental, breadth);
  } else {
    add_escorted(groups, there, british_regular, tory, breadth);
  }
  return groups;
}

SpaceSet destinations(const Action& action, Verb verb, Space from) {
  const State& state = action.state;
  switch (verb) {
    case Verb::march: return march_reach(state, action.faction, from);
    case Verb::garrison: return garrison_cities(state) - from;
    case Verb::regroup:
      return adjacent(from) & state.with(forts_and_villages & pieces_of(action.faction));
    default: return adjacent(from);
  }
}

void add_moves(const Action& action, Verb verb, const OrderFilter& filter, Breadth breadth,
               std::vector<Order>& orders) {
  const State& state = action.state;
  const SpaceSet open =
      filter.spaces & (action.spaces_left() > 0 ? action.terms.where : action.progress.selected);
  const SpaceSet occupied = state.with(pieces_of(action.faction) & units) & the_map;
  for (const Space from : (occupied & filter.origins)) {
    const SpaceSet reach = destinations(action, verb, from) & open;
    if (!reach) continue;
    Pieces there;
    for (const Piece piece : units) {
      there[piece] = static_cast<std::int8_t>(action.movable(piece, from));
    }
    const Groups groups = groups_for(verb, action.faction, there, breadth);
    for (const Space space : reach) {
      for (const Pieces& group : groups.all()) {
        // Filled where it lies: a copy would wait for its single bytes.
        Order& order = orders.emplace_back();
        order.verb = verb;
        order.space = space;
        order.pieces = group;
        order.from = from;
      }
    }
  }
  // With nobody moving, these still flip units.
  const Side side = side_of(action.faction);
  const Piece flipped =
      verb == Verb::regroup ? as_active(underground_of(side)) : underground_of(enemy_of(side));
  for (const Space space : ((open & occupied & state.with(flipped)) - action.progress.selected)) {
    if (action.allows({verb, space})) orders.push_back({verb, space});
  }
}

// As many as may be placed; or one, which must then come off the map (1.4.1).
int full_measure(const State& state, Piece piece, int allowed) {
  return std::min(allowed, std::max(1, state.available(piece)));
}

void add_musters(const Action& action, const OrderFilter& filter, std::vector<Order>& orders) {
  const State& state = action.state;
  const Counts tories = tories_allowed(state);
  const Pieces landing{
      {british_regular, std::min(most_regulars_mustered, state.available(british_regular))}};
  for (const Space space : (muster_spaces(action) & filter.spaces)) {
    const Pieces recruits{{tory, full_measure(state, tory, tories[space])}};
    for (const Pieces& pieces : {landing, recruits}) {
      const Order order{Verb::muster, space, pieces};
      if (pieces.kinds() && action.allows(order)) orders.push_back(order);
    }
  }
}

bool is_natural(const Action& action, const Order& order) {
  const State& state = action.state;
  const int count = order.pieces.count();
  switch (order.verb) {
    case Verb::muster:
      return count == std::min(most_french_mustered, state.available(french_regular));
    case Verb::rally:
      return count > 0 && count == full_measure(state, underground_militia,
                                                militia_allowed(state, *order.space));
    case Verb::gather:
      return count ==
             full_measure(state, underground_war_party, war_parties_allowed(state, *order.space));
    case Verb::mobilize: return count == 2 || order.pieces[continental] == 1;
    case Verb::promote:
      return count == std::min(state.count(militia, *order.space), state.available(continental));
    case Verb::hortalez: return std::has_single_bit(static_cast<unsigned>(order.number));
    case Verb::battle: return count == 0 || count == state.count(war_parties, *order.space);
    case Verb::raid: return order.pieces[active_war_party] == 0;
    case Verb::plunder: return !order.first;
    default: return true;
  }
}

}  // namespace

// A move filter. Legal orders run to thousands, but most differ from another by a piece. So this
// lists only the natural ones: all that may be placed, or one of a few groups to each destination.
// The planner reaches the counts between through `variations`.
void add_unchecked_shortlist(const Action& action, const OrderFilter& filter, Breadth breadth,
                             std::vector<Order>& orders) {
  VerbSet verbs = filter.verbs & open_verbs(action);
  for (const Verb verb : (verbs & group_moves)) add_moves(action, verb, filter, breadth, orders);
  if (verbs.has(Verb::muster) && action.faction == Faction::british) {
    add_musters(action, filter, orders);
    verbs -= Verb::muster;
  }
  for_each_order(action, {verbs - group_moves, filter.spaces, filter.origins},
                 [&](const Order& order) {
                   if (is_natural(action, order)) orders.push_back(order);
                 });
}

void add_shortlist(const Action& action, const OrderFilter& filter, Breadth breadth,
                   std::vector<Order>& orders) {
  const auto known = std::ssize(orders);
  add_unchecked_shortlist(action, filter, breadth, orders);
  const auto is_illegal = [&](const Order& order) { return order.from && !action.allows(order); };
  orders.erase(std::remove_if(orders.begin() + known, orders.end(), is_illegal), orders.end());
}

std::vector<Order> variations(const Action& action, const Order& order) {
  constexpr VerbSet counted =
      group_moves | VerbSet{Verb::muster, Verb::rally, Verb::gather, Verb::promote};
  std::vector<Order> orders;
  const auto offer = [&](const Order& other) {
    if ((other.pieces.kinds() || other.number > 0) && action.allows(other)) orders.push_back(other);
  };
  const PieceSet kinds = !counted.has(order.verb) ? PieceSet{}
                         : order.from             ? action.state.in(*order.from).kinds() & units
                                                  : order.pieces.kinds();
  for (const int change : {-1, 1}) {
    for (const Piece piece : kinds) {
      Order other = order;
      if ((other.pieces[piece] += change) >= 0) offer(other);
    }
    if (order.verb == Verb::hortalez) offer({.verb = order.verb, .number = order.number + change});
  }
  return orders;
}

}  // namespace coinsim::liberty

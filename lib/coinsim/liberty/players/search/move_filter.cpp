#include "coinsim/liberty/players/search/move_filter.h"

#include <algorithm>
#include <utility>

namespace coinsim::liberty {
namespace {

bool moves(const Order& order) { return order.from && order.pieces.kinds(); }

bool places(const Order& order) {
  return VerbSet{Verb::muster, Verb::rally, Verb::gather}.has(order.verb) && order.pieces.kinds();
}

constexpr Verb dropped_verb = Verb::done;

struct Estimate {
  float gain;
  Space space;
  Order* order;
};

// Keeps the legal orders that gain most. Each destination's best is kept before any second best,
// since a turn seldom wants two groups in one space.
void drop_all_but(std::size_t most, std::vector<Estimate>& estimates, const Action& action) {
  constexpr float second_best = -100;
  for (SpaceSet served; most > 0 && !estimates.empty();) {
    Estimate* best = estimates.data();
    float highest = best->gain;
    for (Estimate& other : estimates) {
      if (other.gain > highest) std::tie(best, highest) = std::pair(&other, other.gain);
    }
    Order& order = *std::exchange(*best, estimates.back()).order;
    estimates.pop_back();
    if (!action.allows(order)) {
      order.verb = dropped_verb;
      continue;
    }
    --most;
    if (served.has(*order.space)) continue;
    served |= *order.space;
    for (Estimate& other : estimates) {
      other.gain += other.space == *order.space ? second_best : 0;
    }
  }
  for (const Estimate& rest : estimates) rest.order->verb = dropped_verb;
}

}  // namespace

// A move filter, by a first-order estimate. Moving or placing pieces changes a space or two and
// seldom a track, so its gain is close to the change in those spaces' parts times the slope of the
// evaluator. That takes a fraction of the time of giving the order and judging the board. What is
// kept is then valued in full, so an error here can hide a good order but never flatter a poor one.
void MoveEstimates::keep_likeliest(std::vector<Order>& orders, std::size_t most) {
  keep_of(orders, most, [](const Order& order) { return moves(order); });
  if (orders.size() <= most) return;
  // Tories are placed beside Regulars, and so do not compete with them.
  keep_of(orders, most,
          [](const Order& order) { return places(order) && order.pieces[Piece::tory] > 0; });
  keep_of(orders, most,
          [](const Order& order) { return places(order) && order.pieces[Piece::tory] == 0; });
}

void MoveEstimates::keep_of(std::vector<Order>& orders, std::size_t most, auto competes) {
  const Action& action = partial_.action();
  const auto is_illegal = [&](const Order& order) {
    return competes(order) && !action.allows(order);
  };
  // Often none is legal, for want of Resources.
  orders.erase(orders.begin(), std::ranges::find_if_not(orders, is_illegal));
  if (std::cmp_less_equal(std::ranges::count_if(orders, competes), most)) {
    std::erase_if(orders, is_illegal);
    return;
  }
  if (!slopes_) slopes_ = partial_.slopes();
  SpaceSet seen;
  PerSpace<float> worth_now;
  const auto worth = [&](const Order& order, Space space, int sign) {
    SpaceView view = view_of(action.state, space);
    if (!seen.has(space)) worth_now[space] = partial_.judge().worth_of(view, *slopes_);
    seen |= space;
    view.pieces = sign > 0 ? view.pieces + order.pieces : view.pieces - order.pieces;
    return partial_.judge().worth_of(view, *slopes_) - worth_now[space];
  };
  // The same few groups leave one origin for many spaces, and reach one space from many origins.
  struct Known {
    Pieces group;
    float worth;
  };
  PerSpace<std::array<Known, 2>> arrivals{};
  std::array<Known, 2> departures{};
  const auto recalled = [&](std::array<Known, 2>& known, const Order& order, Space space,
                            int sign) {
    Known& slot = known[int{order.pieces.count() > 1}];
    if (slot.group != order.pieces) slot = {order.pieces, worth(order, space, sign)};
    return slot.worth;
  };
  std::optional<Space> origin;
  std::vector<Estimate> estimates;
  estimates.reserve(orders.size());
  for (Order& order : orders) {
    if (!competes(order)) continue;
    if (std::exchange(origin, order.from) != order.from) departures = {};
    estimates.push_back({recalled(arrivals[*order.space], order, *order.space, 1) +
                             (order.from ? recalled(departures, order, *order.from, -1) : 0),
                         *order.space, &order});
  }
  drop_all_but(most, estimates, action);
  std::erase_if(orders, [](const Order& order) { return order.verb == dropped_verb; });
}

}  // namespace coinsim::liberty

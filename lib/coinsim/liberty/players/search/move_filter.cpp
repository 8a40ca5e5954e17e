#include "coinsim/liberty/players/search/move_filter.h"

#include <algorithm>
#include <utility>

namespace coinsim::liberty {
namespace {

bool moves(const Order& order) { return order.from && order.pieces.kinds(); }

bool places(const Order& order) {
  return VerbSet{Verb::muster, Verb::rally, Verb::gather}.has(order.verb) && order.pieces.kinds();
}

}  // namespace

// A move filter, by a first-order estimate. Moving or placing pieces changes a space or two and
// seldom a track, so its gain is close to the change in those spaces' parts times the slope of the
// evaluator. That takes a fifth of the time of giving the order and judging the board. What is kept
// is then valued in full, so an error here can hide a good order but never flatter a poor one.
void MoveEstimates::keep_likeliest(std::vector<Order>& orders, std::size_t most) {
  if (orders.size() <= most) return;
  keep_of(orders, most, moves);
  // Tories are placed beside Regulars, and so do not compete with them.
  keep_of(orders, most,
          [](const Order& order) { return places(order) && order.pieces[Piece::tory] > 0; });
  keep_of(orders, most,
          [](const Order& order) { return places(order) && order.pieces[Piece::tory] == 0; });
}

// Each destination's best order is kept before any second best, since a turn seldom wants two
// groups in one space.
void MoveEstimates::keep_of(std::vector<Order>& orders, std::size_t most,
                            bool (*competes)(const Order&)) {
  if (std::cmp_less_equal(std::ranges::count_if(orders, competes), most)) return;
  if (!slopes_) slopes_ = partial_.slopes();
  State state = partial_.action().state;
  const auto worth = [&](const Order& order, Space space, int sign) {
    const auto add = [&](int times) {
      for (const Piece piece : order.pieces.kinds()) {
        state.pieces[piece][space] += times * order.pieces[piece];
      }
    };
    add(sign);
    const float change = partial_.judge().worth_of_change(state, space, *slopes_);
    add(-sign);
    return change;
  };
  // The same few groups leave one origin for many spaces, and reach one space from many origins.
  struct Known {
    Pieces group;
    float worth;
  };
  PerSpace<Known> arrivals{};
  std::vector<Known> departures;
  std::optional<Space> origin;
  std::vector<std::pair<float, std::size_t>> losses;  // and the order's place
  losses.reserve(orders.size());
  PerSpace<std::pair<float, std::size_t>*> best{};
  for (std::size_t at = 0; at < orders.size(); ++at) {
    const Order& order = orders[at];
    if (!competes(order)) continue;
    Known& arrival = arrivals[*order.space];
    if (arrival.group != order.pieces) arrival = {order.pieces, worth(order, *order.space, 1)};
    float gain = arrival.worth;
    if (order.from) {
      if (std::exchange(origin, order.from) != order.from) departures.clear();
      auto left = std::ranges::find(departures, order.pieces, &Known::group);
      if (left == departures.end()) {
        left = departures.insert(left, {order.pieces, worth(order, *order.from, -1)});
      }
      gain += left->worth;
    }
    auto& loss = losses.emplace_back(-gain, at);
    auto*& rival = best[*order.space];
    if (rival == nullptr || loss < *rival) rival = &loss;
  }
  for (auto& loss : losses) loss.first += &loss == best[*orders[loss.second].space] ? 0.F : 1.F;
  std::ranges::nth_element(losses, losses.begin() + most);
  for (const auto& [loss, at] : std::span(losses).subspan(most)) orders[at].verb = Verb::done;
  std::erase_if(orders, [](const Order& order) { return order.verb == Verb::done; });
}

}  // namespace coinsim::liberty

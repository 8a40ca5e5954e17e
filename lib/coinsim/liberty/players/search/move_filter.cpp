#include "coinsim/liberty/players/search/move_filter.h"

namespace coinsim::liberty {

// A move filter, by a first-order estimate. A move changes two spaces and seldom a track, so its
// gain is close to the change in those spaces' parts times the slope of the evaluator. That takes a
// tenth of the time of giving the order and judging the board. Each destination's best move is kept
// before any second best, since a turn seldom wants two groups in one space. What is kept is then
// valued in full, so an error here can hide a good move but never flatter a poor one.
void MoveEstimates::keep_likeliest(std::vector<Order>& orders, std::size_t most) {
  const auto stays = [](const Order& order) { return !order.from || !order.pieces.kinds(); };
  const auto first_move = std::stable_partition(orders.begin(), orders.end(), stays);
  const std::span moves(first_move, orders.end());
  if (moves.size() <= most) return;
  if (!slopes_) slopes_ = partial_.slopes();

  State state = partial_.action().state;
  const auto worth = [&](const Order& order, Space space, int sign) {
    for (const Piece piece : order.pieces.kinds())
      state.pieces[piece][space] += sign * order.pieces[piece];
    const float change = partial_.judge().worth_of_change(state, space, *slopes_);
    for (const Piece piece : order.pieces.kinds())
      state.pieces[piece][space] -= sign * order.pieces[piece];
    return change;
  };
  struct Estimate {
    const Order* order;
    float gain;
  };
  std::vector<Estimate> departures;  // from the origin at hand
  std::vector<Estimate> estimates;
  estimates.reserve(moves.size());
  PerSpace<const Estimate*> best;
  for (const Order& order : moves) {
    if (!departures.empty() && departures.front().order->from != order.from) departures.clear();
    auto left = std::ranges::find(departures, order.pieces,
                                  [](const Estimate& e) { return e.order->pieces; });
    if (left == departures.end())
      left = departures.insert(left, {&order, worth(order, *order.from, -1)});
    const Estimate& estimate =
        estimates.emplace_back(Estimate{&order, left->gain + worth(order, *order.space, 1)});
    const Estimate*& rival = best[*order.space];
    if (rival == nullptr || estimate.gain > rival->gain) rival = &estimate;
  }
  for (Estimate& estimate : estimates)
    estimate.gain -= &estimate == best[*estimate.order->space] ? 0.F : 1.F;
  std::ranges::partial_sort(estimates, estimates.begin() + most,
                            [](const Estimate& a, const Estimate& b) {
                              return a.gain != b.gain ? a.gain > b.gain : a.order < b.order;
                            });
  std::vector<Order> kept(orders.begin(), first_move);
  for (const Estimate& estimate : std::span(estimates).first(most)) kept.push_back(*estimate.order);
  orders = std::move(kept);
}

}  // namespace coinsim::liberty

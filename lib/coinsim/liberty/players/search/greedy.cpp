#include "coinsim/liberty/players/search/greedy.h"

namespace coinsim::liberty {
namespace {

bool involves(const Order& order, SpaceSet spaces) {
  return (order.space && spaces.has(*order.space)) ||
         (order.from && order.verb != Verb::regroup && spaces.has(*order.from));
}

}  // namespace

Greedy::Greedy(Breadth breadth, std::size_t moves_valued)
    : breadth_(breadth), moves_valued_(moves_valued) {
  shortlist_.reserve(256);
  pool_.reserve(32);
}

void Greedy::add_candidates(const PartialTurn& partial, const OrderFilter& filter, SpaceSet leader,
                            MoveEstimates& estimates) {
  shortlist_.clear();
  add_unchecked_shortlist(partial.action(), filter, breadth_, shortlist_);
  if (leader) {
    std::erase_if(shortlist_, [=](const Order& order) { return !involves(order, leader); });
  }
  if (shortlist_.empty()) return;
  partial.focus();
  estimates.keep_likeliest(shortlist_, filter.spaces.several() ? moves_valued_ : moves_valued_ / 3);
  for (const Order& order : shortlist_) {
    // A Battle is valued on middling dice at first, and on all of them once it leads.
    const bool rough = order.verb == Verb::battle && moves_valued_ < any_number;
    const float value = rough ? partial.value_on_usual_dice(order) : partial.value_after(order);
    pool_.push_back({order, value - partial.value(),
                     rough ? std::nullopt : std::optional(partial.orders().size())});
  }
}

void Greedy::extend(PartialTurn& partial, const OrderFilter& filter, SpaceSet leader, bool insist) {
  const VerbSet verbs = filter.verbs;
  pool_.clear();
  if (partial.action().progress.command && !partial.action().leader_owed()) leader = {};
  MoveEstimates estimates(partial);
  add_candidates(partial, filter, leader, estimates);
  insist |= !partial.action().progress.command && !(verbs & all_specials);
  while (!pool_.empty()) {
    Candidate& best = *std::ranges::max_element(pool_, {}, &Candidate::gain);
    if (best.gain <= (insist ? PartialTurn::worthless / 2 : 0)) return;
    if (!partial.action().allows(best.order)) {
      best.gain = PartialTurn::worthless;
    } else if (best.tried_at != partial.orders().size()) {
      best = {best.order, partial.value_after(best.order) - partial.value(),
              partial.orders().size()};
    } else {
      const auto [order, value] = refined(partial, best.order, partial.value() + best.gain);
      partial.add(order, value);
      insist = false;
      if (!order.space) return;
      // The space is paid for, and may have new options.
      std::erase_if(pool_, [space = order.space](const Candidate& other) {
        return other.order.space == space;
      });
      add_candidates(partial, {verbs, *order.space}, {}, estimates);
    }
  }
}

// Climbs to the best count of pieces nearby.
std::pair<Order, float> Greedy::refined(const PartialTurn& partial, Order order,
                                        float value) const {
  Order before = order;
  for (int rounds = search_settings.refinements[breadth_]; rounds > 0; --rounds) {
    const Order left = std::exchange(before, order);
    for (const Order& other : variations(partial.action(), before)) {
      if (other == left) continue;

      const float other_value = partial.value_after(other);
      if (other_value > value) std::tie(order, value) = std::pair(other, other_value);
    }
    if (order == before) break;
  }
  return {order, value};
}

}  // namespace coinsim::liberty

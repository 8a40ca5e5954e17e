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
  add_greedily(
      partial, pool_, insist, search_settings.refinements[breadth_], [&](const Order& order) {
        if (!order.space) return pool_.clear();
        // The space is paid for, and may have new options.
        std::erase_if(pool_, [&](const auto& other) { return other.next.space == order.space; });
        add_candidates(partial, {verbs, *order.space}, {}, estimates);
      });
}

}  // namespace coinsim::liberty

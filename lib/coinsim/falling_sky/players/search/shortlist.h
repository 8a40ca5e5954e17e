// Internal. The orders that a search looks at first. It then varies the ones that it likes.
#pragma once

#include "coinsim/falling_sky/players/search/search.h"
#include "coinsim/falling_sky/rules/commands/rules.h"

namespace coinsim::falling_sky {

// An order, with those that belong to it: the rest of a group's March, or the Enlist or the
// borrowing before a Battle.
struct Series {
  Order order;
  std::array<std::optional<Region>, 2> onward;
  std::optional<Verb> prelude;

  Region last_stop() const {
    return onward[1].value_or(onward[0].value_or(order.region.value_or(Region::cisalpina)));
  }
  bool is_legal(const Action& action) const {
    return action.allows(order) && (!prelude || action.allows({*prelude, order.region}));
  }

  // A March goes on with whatever Harassment leaves.
  void give(Action& action, const auto& note) const {
    const auto give_one = [&](const Order& next) {
      action.execute(next);
      note(next);
    };
    if (prelude) give_one({*prelude, order.region});
    if (!prelude || action.allows(order)) give_one(order);
    for (const std::optional<Region> to : onward) {
      if (!to) return;
      const Order leg{.verb = Verb::onward,
                      .region = to,
                      .pieces = marching_group(action).own,
                      .owner = order.owner};
      if (action.allows(leg)) give_one(leg);
    }
  }

  bool operator==(const Series&) const = default;
};

// Legal orders that place all that they may, or move one of a few natural groups. The filter's
// `spaces` are where a group ends. With Enlist among the verbs of a Battle, it is a prelude.
void add_shortlist(const Action& action, const OrderFilter& filter, Breadth breadth,
                   std::vector<Series>& list);

// The legal ones with one piece more or less than this.
std::vector<Series> variations(const Action& action, const Series& series);

}  // namespace coinsim::falling_sky

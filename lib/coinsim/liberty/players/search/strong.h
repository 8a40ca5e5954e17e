// Internal. The player that looks ahead over the best turns that a wide search finds.
#pragma once

#include "coinsim/liberty/players/search/truncated_rollout.h"

namespace coinsim::liberty {

class Strong : public Quick {
 public:
  explicit Strong(const Evaluator& evaluator) : Quick(evaluator, Breadth::wide) {}

  using Quick::plans;
  std::vector<TurnPlan> plans(const Action& action) override;

 private:
  std::size_t pick(Game& game, Faction faction, const std::vector<TurnPlan>& plans) override;
};

}  // namespace coinsim::liberty

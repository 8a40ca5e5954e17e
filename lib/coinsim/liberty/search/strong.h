// Internal. The player that looks ahead over the best turns that a wide search finds.
#pragma once

#include "coinsim/liberty/search/playout.h"

namespace coinsim::liberty {

class Strong : public Quick {
 public:
  explicit Strong(const Evaluator& evaluator) : Quick(evaluator, Breadth::wide) {}

  using Quick::plans;
  std::vector<Plan> plans(const Action& action) override;

 private:
  std::size_t pick(Game& game, Faction faction, const std::vector<Plan>& plans) override;
};

}  // namespace coinsim::liberty

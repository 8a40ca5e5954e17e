// Public. The odds of any battle of 1775: Rebellion, exact or sampled, with advice on losses.
#pragma once

#include <cstdint>

#include "coinsim/chance/estimate.h"
#include "coinsim/rebellion1775/battle.h"
#include "coinsim/sim/plan.h"

namespace coinsim::rebellion1775 {

inline constexpr std::int64_t trials_when_too_large = 200'000;

struct Forecast {
  Odds<chance::Estimate> odds;
  std::int64_t trials = 0;  // none if exact
  Armies gives_up{};        // each side's losses, should the enemy's next roll score `hits`
};

// Samples if the plan has trials, or if the battle does not fit exactly. In that case the best
// losses are not known, and militia first stands in for them.
Forecast forecast(const Battle& battle, sim::Plan plan = {}, int hits = 1);

}  // namespace coinsim::rebellion1775

// Internal. What a change to a position is worth, from games played both ways on the same luck.
#pragma once

#include "coinsim/liberty/simulate.h"
#include "coinsim/sim/tally.h"

namespace coinsim::liberty {

struct Comparison {
  std::int64_t games = 0;
  PerFaction<chance::Estimate> wins;    // after the change
  PerFaction<chance::Estimate> change;  // on the same luck
};

inline constexpr std::size_t comparison_counters = 12;
sim::Tally tally_pairs(const Simulation& before, const Simulation& after, const sim::Plan& plan);
Comparison comparison_from(const sim::Tally& tally);

}  // namespace coinsim::liberty

// Internal. What a change to a position is worth.
#pragma once

#include "coinsim/analysis/comparison.h"
#include "coinsim/liberty/analysis/forecast/win_shares.h"
#include "coinsim/liberty/players/seats/rollout.h"

namespace coinsim::liberty {

using Baseline = analysis::Baseline<Volume>;
using Comparison = analysis::Comparison<Volume>;

// Its intervals allow for the evaluator's error, if that judged any game.
Comparison comparison_from(const sim::Tally& tally);

}  // namespace coinsim::liberty

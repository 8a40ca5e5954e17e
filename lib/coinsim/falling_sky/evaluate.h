// Public. Each faction's chance at once, from a small network that learned by playing.
// seats/evaluator.h has the members.
#pragma once

#include "coinsim/falling_sky/volume.h"

namespace coinsim::falling_sky {

using Evaluation = seats::Evaluation<Volume>;
using Evaluator = seats::Evaluator<Volume>;

}  // namespace coinsim::falling_sky

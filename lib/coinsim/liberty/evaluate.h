// Public. Each faction's chance at once, from a small network that learned by playing.
// seats/evaluator.h has the members.
#pragma once

#include "coinsim/liberty/volume.h"

namespace coinsim::liberty {

using Evaluation = seats::Evaluation<Volume>;
using Evaluator = seats::Evaluator<Volume>;

}  // namespace coinsim::liberty

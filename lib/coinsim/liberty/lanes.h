// Public, through types.h. The vectors of base/lanes.h, under this game's namespace.
#pragma once

#include "coinsim/base/lanes.h"

namespace coinsim::liberty {

namespace lanes = coinsim::lanes;

}  // namespace coinsim::liberty

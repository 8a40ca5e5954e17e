// Public, through types.h. The containers of base/enum_set.h, under this game's namespace.
#pragma once

#include "coinsim/base/enum_set.h"

namespace coinsim::liberty {

using coinsim::EnumMap;
using coinsim::EnumSet;
using coinsim::index;

}  // namespace coinsim::liberty

// Internal. The players that search, compiled with the rules so that both are inlined together.
#pragma once

#include "coinsim/liberty/players/search/flowchart_fill.h"
#include "coinsim/liberty/players/search/luck.h"
#include "coinsim/liberty/players/search/planner.h"
#include "coinsim/search/look_ahead.h"

extern template class coinsim::search::SearchPlayer<coinsim::liberty::Volume>;
extern template class coinsim::search::TruncatedRollout<coinsim::liberty::Volume>;

namespace coinsim::liberty {

using TruncatedRollout = search::TruncatedRollout<Volume>;

}  // namespace coinsim::liberty

// Internal. The players that search, compiled with the rules so that both are inlined together.
#pragma once

#include "coinsim/falling_sky/players/search/luck.h"
#include "coinsim/falling_sky/players/search/planner.h"
#include "coinsim/search/look_ahead.h"

extern template class coinsim::search::SearchPlayer<coinsim::falling_sky::Volume>;
extern template class coinsim::search::TruncatedRollout<coinsim::falling_sky::Volume>;

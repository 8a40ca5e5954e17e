// Internal. The queries of Falling Sky.
#pragma once

#include "coinsim/falling_sky/victory.h"
#include "coinsim/series/queries/queries.h"

namespace coinsim::falling_sky {

query::Query battle_query();
query::Query need_query();
query::Query harass_query();
query::Query quarters_query();
query::Query aid_query();
query::Query show_query();
query::Query bot_query();

query::Game queries();

}  // namespace coinsim::falling_sky

// Internal. The queries of Liberty or Death.
#pragma once

#include "coinsim/query/query.h"

namespace coinsim::liberty {

query::Query battle_query();
query::Query need_query();
query::Query victory_query();

query::Game queries();

}  // namespace coinsim::liberty

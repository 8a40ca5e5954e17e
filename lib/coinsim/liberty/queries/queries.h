// Internal. The queries of Liberty or Death.
#pragma once

#include "coinsim/query/fields/query.h"

namespace coinsim::liberty {

query::Query battle_query();
query::Query need_query();
query::Query aid_query();
query::Query victory_query();
query::Query clock_query();
query::Query show_query();
query::Query attack_query();
query::Query simulate_query();
query::Query bot_query();

query::Game queries();

}  // namespace coinsim::liberty

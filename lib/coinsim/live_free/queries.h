// Internal. The queries of Live Free or Die.
#pragma once

#include "coinsim/query/fields/query.h"

namespace coinsim::live_free {

query::Query charge_query();
query::Query artillery_query();
query::Query initiative_query();

inline query::Game queries() {
  return {"live-free", "Live Free or Die", {charge_query(), artillery_query(), initiative_query()}};
}

}  // namespace coinsim::live_free

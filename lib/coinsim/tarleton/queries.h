// Internal. The queries of Tarleton's Quarter!
#pragma once

#include "coinsim/query/fields/query.h"

namespace coinsim::tarleton {

query::Query events_query();
query::Query pensacola_query();
query::Query parole_query();
query::Query militia_query();
query::Query cavalry_query();
query::Query leader_query();
query::Query check_query();

inline query::Game queries() {
  return {"tarleton",
          "Tarleton's Quarter!",
          {events_query(), pensacola_query(), parole_query(), militia_query(), cavalry_query(),
           leader_query(), check_query()}};
}

}  // namespace coinsim::tarleton

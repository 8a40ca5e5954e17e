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

inline query::Game queries() {
  const series::AnyScoring any(scoring());
  return {"falling-sky",
          "Falling Sky",
          {battle_query(), need_query(), harass_query(), quarters_query(), aid_query(),
           series::victory_query(any), series::clock_query(any)},
          "The COIN series"};
}

}  // namespace coinsim::falling_sky

// Internal. The queries of 1775: Rebellion.
#pragma once

#include "coinsim/query/fields/query.h"

namespace coinsim::rebellion1775 {

query::Query battle_query();
query::Query truce_query();
query::Query turn_order_query();
query::Query score_query();
query::Query need_query();
query::Query simulate_query();
query::Query advise_query();
query::Query show_query();

inline query::Game queries() {
  return {"1775-rebellion",
          "1775: Rebellion",
          {battle_query(), need_query(), truce_query(), turn_order_query(), score_query(),
           simulate_query(), advise_query(), show_query()}};
}

}  // namespace coinsim::rebellion1775

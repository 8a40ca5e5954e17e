#include "coinsim/liberty/queries/queries.h"

namespace coinsim::liberty {

query::Game queries() {
  return {"", "Liberty or Death", {battle_query(), need_query(), victory_query()}};
}

}  // namespace coinsim::liberty

#include "coinsim/liberty/queries/queries.h"

#include "coinsim/game_queries/play.h"
#include "coinsim/game_queries/replay.h"
#include "coinsim/game_queries/what_if.h"
#include "coinsim/liberty/analysis/studies/comparison.h"
#include "coinsim/liberty/dialogue/table.h"
#include "coinsim/liberty/queries/game_fields.h"

namespace coinsim::liberty {

query::Game queries() {
  using namespace game_queries;
  return {"",
          std::string(Volume::game_title),
          {battle_query(),
           need_query(),
           aid_query(),
           attack_query(),
           status_query(),
           victory_query(),
           clock_query(),
           liberty::show_query(),
           play_query<Volume>(
               {"solo.game --position 1776 --patriots human",
                "solo.game --position 1778 --british human --all quick --cards dealt --dice rolled",
                "solo.game --french casual"}),
           liberty::simulate_query(),
           evaluate_query(),
           advise_query(),
           bot_query(),
           replay_query<Volume>(),
           review_query(),
           moves_query<Volume>("new-york"),
           what_if_query<Volume>(comparison_from),
           balance_query(),
           cards_query(),
           match_query(),
           train_query()}};
}

}  // namespace coinsim::liberty

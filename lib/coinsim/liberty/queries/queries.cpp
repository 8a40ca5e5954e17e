#include "coinsim/liberty/queries/queries.h"

#include "coinsim/game_queries/advise.h"
#include "coinsim/game_queries/balance.h"
#include "coinsim/game_queries/cards.h"
#include "coinsim/game_queries/evaluate.h"
#include "coinsim/game_queries/play.h"
#include "coinsim/game_queries/replay.h"
#include "coinsim/game_queries/review.h"
#include "coinsim/game_queries/status.h"
#include "coinsim/game_queries/train.h"
#include "coinsim/game_queries/what_if.h"
#include "coinsim/liberty/analysis/analysis.h"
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
           status_query<Volume>(),
           victory_query(),
           clock_query(),
           liberty::show_query(),
           play_query<Volume>(
               {"solo.game --position 1776 --patriots human",
                "solo.game --position 1778 --british human --all quick --cards dealt --dice rolled",
                "solo.game --french casual"}),
           liberty::simulate_query(),
           evaluate_query<Volume>(),
           advise_query<Volume>({"--position 1776 --card 28",
                                 "--position now.toml --turn \"battle new-york; naval-pressure\""}),
           bot_query(),
           replay_query<Volume>(),
           review_query<Volume>(),
           moves_query<Volume>("new-york"),
           what_if_query<Volume>(),
           balance_query<Volume>({"1776", "1778 --vary handicap,tie-order --most 2"}),
           cards_query<Volume>(),
           match_query<Volume>(),
           train_query<Volume>()}};
}

}  // namespace coinsim::liberty

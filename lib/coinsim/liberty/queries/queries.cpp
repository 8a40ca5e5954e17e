#include "coinsim/liberty/queries/queries.h"

namespace coinsim::liberty {

query::Game queries() {
  return {"",
          "Liberty or Death",
          {battle_query(),   need_query(),    aid_query(),     attack_query(), status_query(),
           victory_query(),  clock_query(),   show_query(),    play_query(),   simulate_query(),
           evaluate_query(), advise_query(),  bot_query(),     replay_query(), review_query(),
           moves_query(),    what_if_query(), balance_query(), cards_query(),  match_query(),
           train_query()}};
}

}  // namespace coinsim::liberty

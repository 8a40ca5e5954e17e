#include "coinsim/liberty/session.h"

#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/record/session_steps.h"

namespace coinsim::liberty {

GameResult result_of(const GameHistory& history) {
  Chronicle chronicle(history.heading().start);
  for (const CardHistory* card : history.card_histories()) {
    if (card->adjustment.empty()) chronicle.add_card(card->start);
  }
  chronicle.add_card(history.state());
  return chronicle.result(history.state(), *history.ending());
}

}  // namespace coinsim::liberty

template class coinsim::record::Move<coinsim::liberty::Volume>;
template class coinsim::record::Session<coinsim::liberty::Volume>;

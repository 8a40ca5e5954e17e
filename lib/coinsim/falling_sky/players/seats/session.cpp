#include "coinsim/falling_sky/simulate.h"

#include "coinsim/falling_sky/players/seats/rollout.h"
#include "coinsim/falling_sky/session.h"
#include "coinsim/record/session_steps.h"

namespace coinsim::falling_sky {

GameResult result_of(const GameHistory& history) {
  return Chronicle(history.heading().start).result(history.state(), *history.ending());
}

}  // namespace coinsim::falling_sky

template class coinsim::search::BuiltInSeats<coinsim::falling_sky::Volume>;
template class coinsim::record::Move<coinsim::falling_sky::Volume>;
template class coinsim::record::Session<coinsim::falling_sky::Volume>;

#include "coinsim/falling_sky/simulate.h"

#include "coinsim/falling_sky/players/seats/forecast.h"
#include "coinsim/falling_sky/session.h"
#include "coinsim/record/session_steps.h"

namespace coinsim::falling_sky {

GameResult play_game(const Simulation& simulation, std::uint64_t seed, std::int64_t number) {
  check_simulation(simulation);
  return Rollout(simulation, {seed, static_cast<std::uint64_t>(number)}).play();
}

std::string record_game(const Simulation& simulation, std::uint64_t seed, std::int64_t number) {
  check_simulation(simulation);
  return analysis::play_and_record(simulation, {seed, static_cast<std::uint64_t>(number)}).second;
}

Forecast simulate(const Simulation& simulation, const sim::Plan& plan) {
  if (plan.trials < 1) throw InputError("trials: play at least one game");
  return forecast_from(analysis::tally_games(simulation, plan));
}

GameResult result_of(const GameHistory& history) {
  return Chronicle(history.heading().start).result(history.state(), *history.ending());
}

}  // namespace coinsim::falling_sky

template class coinsim::record::Move<coinsim::falling_sky::Volume>;
template class coinsim::record::Session<coinsim::falling_sky::Volume>;

#include "coinsim/liberty/evaluate.h"

#include "coinsim/chance/ranges.h"
#include "coinsim/liberty/analysis/forecast/less_luck.h"
#include "coinsim/liberty/players/search/settings.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/position.h"

namespace coinsim::liberty {

// The network cannot foresee the close turns that end a game, nor the flowcharts' habits, and both
// are quick to play. The games are the same for every position, so the answer is too.
Evaluation played_out(Simulation simulation, FactionSet non_players) {
  simulation.reduce_variance = false;
  for (const Faction faction : all_factions) {
    simulation.play[faction] = non_players.has(faction) ? Play::non_player : Play::quick;
  }
  const bool flowcharts = non_players == all_factions;
  const int games =
      flowcharts ? search_settings.glance_flowchart_games : search_settings.glance_games;
  Evaluation mean;
  const auto count = [&](const GameResult& result, double share) {
    mean.wins[result.winner] += share / games;
    for (const Faction faction : all_factions) {
      mean.totals[faction] += share / games * margins(result.score, faction).total();
    }
  };
  for (int game = 0; game < games; ++game) {
    const RandomStreams streams{0, chance::first_game::of_glances + game};
    if (flowcharts) {
      count(Rollout(simulation, streams).play(), 1);
    } else {
      for_every_winter(simulation, streams, count);
    }
  }
  return mean;
}

Evaluation Evaluator::evaluate(const State& state, FactionSet non_players, Solo solo) const {
  Game game = seated_game(state, {non_players, solo});
  Calendar& calendar = game.state.calendar;
  swap_in_winter_quarters(calendar);
  end_card_if_done(game.state);
  if (is_played_out(calendar, non_players)) {
    return played_out({.position = game.state, .solo = solo, .evaluator = *this}, non_players);
  }
  const Outlook outlook = calendar.game_over
                              ? outlook_at_end(state, ending_of_finished(game).winner)
                              : Judge(*this).with_check(game.state, {non_players, solo});
  Evaluation evaluation;
  for (const Faction faction : all_factions) {
    evaluation.wins[faction] = outlook.wins[faction];
    evaluation.totals[faction] = outlook.total(faction);
  }
  return evaluation;
}

}  // namespace coinsim::liberty

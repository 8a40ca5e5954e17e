// Internal. What a forecast of this game counts, beside what every game's does.
#pragma once

#include "coinsim/analysis/forecast.h"
#include "coinsim/liberty/players/seats/rollout.h"

namespace coinsim::liberty {

using analysis::tally_games;

inline int final_score(const GameResult& game, Faction faction) {
  return margins(game.score, faction).total();
}
// The sides, the Treaty and ties.
void count_more(const Simulation& simulation, const GameResult& game, sim::Tally& tally);
// Plays a game for its shares of a win. Returns its result, unless the evaluator judged it.
std::optional<GameResult> count_shares(const Simulation& simulation, RandomStreams streams,
                                       sim::Tally& tally);

Forecast forecast_from(const sim::Tally& tally);

}  // namespace coinsim::liberty

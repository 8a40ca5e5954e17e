// Internal. What a forecast of this game counts, beside what every game's does.
#pragma once

#include "coinsim/analysis/forecast.h"
#include "coinsim/falling_sky/players/seats/built_in.h"

namespace coinsim::falling_sky {

inline int final_score(const GameResult& game, Faction faction) {
  return margin(game.tracks, faction);
}

inline void count_more(const Simulation& /*simulation*/, const GameResult& game,
                       sim::Tally& tally) {
  tally[analysis::counter::tie_break] += int{game.by_tie_order};
}

inline constexpr auto forecast_from = analysis::counted_forecast<Volume>;

}  // namespace coinsim::falling_sky

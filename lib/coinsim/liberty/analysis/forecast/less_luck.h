// Internal. A game's result less its luck. That has the mean of the result, and far less variance.
#pragma once

#include "coinsim/liberty/analysis/forecast/luck.h"
#include "coinsim/liberty/simulate.h"
#include "coinsim/sim/tally.h"

namespace coinsim::liberty {

struct MeasuredGame {
  GameResult result;
  Chances luck;  // zero on average

  double less_luck(Faction faction) const { return int{result.winner == faction} - luck[faction]; }
};

// Up to the last Campaign the evaluator measures the luck. It cannot foresee the close turns that
// end a game, so the luck of that Campaign is the result less the mean of some replays.
MeasuredGame play_measured(const Simulation& simulation, RandomStreams streams);

// Each faction's share of the wins in one game, over every place where its Winter Quarters card
// could lie (2.1). The position is between cards of the last Campaign, with an Event on deck.
Chances wins_over_every_winter(const Simulation& simulation, RandomStreams streams);

// A result less its luck is not 0 or 1, so it is tallied in small whole steps. Each takes two
// counters.
void add_reduced(sim::Tally& tally, std::size_t counter, double result);
chance::Estimate reduced_chance(const sim::Tally& tally, std::size_t counter);
// For differences between such results, on the same luck.
chance::Estimate reduced_change(const sim::Tally& tally, std::size_t counter);

}  // namespace coinsim::liberty

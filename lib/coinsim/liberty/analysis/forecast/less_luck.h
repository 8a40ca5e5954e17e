// Internal. A game's result less its luck. That has the mean of the result, and far less variance.
#pragma once

#include "coinsim/liberty/players/search/luck.h"
#include "coinsim/liberty/simulate.h"
#include "coinsim/sim/tally.h"

namespace coinsim::liberty {

struct MeasuredGame {
  std::optional<GameResult> result;  // unless it was truncated
  Chances outcome;                   // 1 for the winner, or the evaluator's chances
  Chances luck;                      // zero on average

  double less_luck(Faction faction) const { return outcome[faction] - luck[faction]; }
};

// Whether its games count as shares of a win, and not as 0 or 1.
inline bool is_measured(const Simulation& simulation) {
  return simulation.truncate > 0 || simulation.reduces_variance();
}

// Up to the last Campaign the evaluator measures the luck. It cannot foresee the close turns that
// end a game, so the luck of that Campaign is the result less the mean of some replays.
MeasuredGame play_measured(const Simulation& simulation, RandomStreams streams);

// One game from the last Campaign, over every place where its Winter Quarters card could lie (2.1).
// Calls `ends` with each result and its chance. If variance is reduced, returns the game's luck.
Chances for_every_winter(const Simulation& simulation, RandomStreams streams,
                         const std::function<void(const GameResult&, double)>& ends);

// Whether Evaluator::evaluate plays games from here, in place of asking the network.
inline bool is_played_out(const Calendar& calendar, FactionSet non_players) {
  return (calendar.year == calendar.last_year || non_players == all_factions) &&
         !calendar.game_over;
}

// Those games, in which `quick` has the other seats.
Evaluation played_out(Simulation simulation, FactionSet non_players);

// A result less its luck is not 0 or 1, so it is tallied in small whole steps. Each takes two
// counters.
void add_reduced(sim::Tally& tally, std::size_t counter, double result);
chance::Estimate reduced_chance(const sim::Tally& tally, std::size_t counter);
// For differences between such results, on the same luck.
chance::Estimate reduced_change(const sim::Tally& tally, std::size_t counter);

}  // namespace coinsim::liberty

// Internal. A game's result as shares of a win. Taking its luck off, or letting the evaluator judge
// it early, gives each faction a part of the win, with far less variance than a win or a loss has.
#pragma once

#include "coinsim/liberty/players/search/luck.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/sim/tally.h"

namespace coinsim::liberty {

struct WinShares {
  std::optional<GameResult> result;  // unless the evaluator judged it
  Chances wins;                      // they add up to 1, but one may be outside 0 to 1
  PerFaction<double> leads;          // each final total, less the best other's
};

inline bool counts_shares(const Simulation& simulation) {
  return simulation.truncates() || simulation.reduces_variance();
}

WinShares play_for_shares(const Simulation& simulation, RandomStreams streams);

// Plays so many cards, and a last Winter Quarters that is sure to follow. The evaluator judges the
// game if it goes on from there.
struct ShortGame {
  Outlook outlook;
  bool ended;
};
ShortGame play_short_game(const Simulation& simulation, RandomStreams streams, int cards);

// A share is tallied in small whole steps, and takes two counters.
void add_share(sim::Tally& tally, std::size_t counter, double share);
chance::Estimate mean_share(const sim::Tally& tally, std::size_t counter, std::int64_t samples);
inline chance::Estimate mean_share(const sim::Tally& tally, std::size_t counter) {
  return mean_share(tally, counter, tally.trials);
}
// For differences between shares, on the same luck.
chance::Estimate mean_change_of_share(const sim::Tally& tally, std::size_t counter);

}  // namespace coinsim::liberty

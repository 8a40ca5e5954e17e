// Internal. Playing a game for its shares of a win.
#pragma once

#include "coinsim/analysis/shares.h"
#include "coinsim/liberty/players/search/luck.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/sim/tally.h"

namespace coinsim::liberty {

struct WinShares {
  std::optional<GameResult> result;  // unless the evaluator judged it
  Chances wins;                      // they add up to 1, but one may be outside 0 to 1
  PerFaction<double> leads;          // each final total, less the best other's
};

using analysis::add_share;
using analysis::counts_shares;
using analysis::mean_change_of_share;
using analysis::mean_share;

WinShares play_for_shares(const Simulation& simulation, RandomStreams streams);

// Plays so many cards, and a last Winter Quarters that is sure to follow. The evaluator judges the
// game if it goes on from there.
struct ShortGame {
  Outlook outlook;
  bool ended;
};
ShortGame play_short_game(const Simulation& simulation, RandomStreams streams, int cards);

}  // namespace coinsim::liberty

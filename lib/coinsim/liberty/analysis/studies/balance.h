// Internal. The search for a small change that gives four factions like chances.
#pragma once

#include "coinsim/liberty/analysis/studies/changes.h"
#include "coinsim/liberty/simulate.h"
#include "coinsim/sim/tally.h"

namespace coinsim::liberty {

struct BalanceGoal {
  std::vector<std::string> allowed;  // as `single_changes` takes them
  int most_settings = 3;
  double spread = 0.1;  // that counts as balanced
};

struct Contender {
  Change change;
  Simulation simulation;
  sim::Tally tally;  // of the search's own games, which flatter the leaders
};

// The highest chance less the lowest. The interval holds if those of the chances do.
chance::Estimate spread_of(const PerFaction<chance::Estimate>& wins);

// Best first, with the position as it stands among them. The work grows with `plan.trials`. It
// stops early at Ctrl-C, within a sim::InterruptScope.
std::vector<Contender> search_for_balance(const Simulation& simulation, const BalanceGoal& goal,
                                          const sim::Plan& plan);

}  // namespace coinsim::liberty

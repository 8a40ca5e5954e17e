// Internal. One answer to "how do things stand?", in a fixed and small amount of work.
#pragma once

#include "coinsim/liberty/analysis/advice/advice.h"
#include "coinsim/liberty/simulate.h"

namespace coinsim::liberty {

struct Status {
  State state;
  FactionSet non_players;
  std::optional<Ending> ending;
  std::int64_t games = 0;
  int truncate = 0;  // as a Simulation has it
  PerFaction<chance::Estimate> wins;
  PerFaction<chance::Estimate> flowcharts_wins;
  std::optional<Faction> to_act;
  std::optional<Advice> best;
};

// `board` is what the players see, which is ahead of the simulation's position in the middle of a
// card. With no trials in the plan, it plays as many games as take a second or two.
Status status_of(const State& board, Simulation simulation, const std::optional<Decision>& decision,
                 sim::Plan plan);

std::string status_text(const Status& status);

}  // namespace coinsim::liberty

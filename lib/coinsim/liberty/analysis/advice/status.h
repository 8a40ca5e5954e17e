// Internal. One answer to "how do things stand?", in a fixed and small amount of work.
#pragma once

#include "coinsim/liberty/analysis/advice/advice.h"
#include "coinsim/liberty/simulate.h"

namespace coinsim::liberty {

struct Status {
  State state;
  Lineup lineup;
  std::optional<Ending> ending;
  std::int64_t games = 0;
  PerFaction<chance::Estimate> wins;
  std::optional<Faction> to_act;
  std::optional<Advice> best;  // as `best_turn` gives it

  // The chance of the faction to act, if it takes that turn.
  double chance_with_best() const;
};

// `board` is what the players see, which is ahead of the simulation's position in the middle of a
// card. With no trials in the plan, it plays as many whole games as take a second or two.
Status status_of(const State& board, Simulation simulation, const std::optional<Decision>& decision,
                 sim::Plan plan);

std::string status_text(const Status& status);

}  // namespace coinsim::liberty

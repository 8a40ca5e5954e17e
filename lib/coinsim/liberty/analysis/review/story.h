// Internal. Each faction's chance through a recorded game, and the turns that moved it most.
#pragma once

#include <vector>

#include "coinsim/liberty/notation/records/replay.h"
#include "coinsim/liberty/simulate.h"

namespace coinsim::liberty {

struct TurningPoint {
  std::size_t turn;  // the record's first card is turn 1
  Faction faction;   // whose chance moved most
  chance::Estimate change;
};

struct Story {
  std::vector<PerFaction<chance::Estimate>> chances;  // before the first card, and after each
  std::vector<TurningPoint> turning_points;           // up to three, the largest first
};

// `start` has the record's first position. Ctrl-C leaves out the later cards.
Story story_of(const Simulation& start, const Replay& played, sim::Plan plan);

}  // namespace coinsim::liberty

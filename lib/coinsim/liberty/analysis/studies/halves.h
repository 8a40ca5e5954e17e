// Internal. What each half of each Event is worth to each faction, against its best other turn.
#pragma once

#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/simulate.h"
#include "coinsim/sim/tally.h"

namespace coinsim::liberty {

struct HalfStudy {
  static constexpr std::size_t times_played = 0;
  static constexpr std::size_t gains = 1;  // two counters, as `add_reduced` keeps them
  static constexpr std::size_t counters = 3;

  Card card;
  Half half;
  Faction faction;
  sim::Tally tally;  // a trial for each game in which the faction could have played it
};

// One for every half that could still come, whatever the games.
std::vector<HalfStudy> study_halves(const Simulation& simulation, const sim::Plan& plan);

}  // namespace coinsim::liberty

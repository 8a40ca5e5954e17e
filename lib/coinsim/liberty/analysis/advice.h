// Internal. Ranking a faction's options by playing each out on the same decks and dice.
#pragma once

#include "coinsim/chance/estimate.h"
#include "coinsim/liberty/analysis/options.h"
#include "coinsim/sim/plan.h"

namespace coinsim::liberty {

// The options that are still in the running after up to `plan.trials` games each, best first, as
// indexes. Clear losers are dropped as the games go.
std::vector<std::size_t> race(const Decision& decision, const std::vector<Option>& options,
                              const sim::Plan& plan);

// Games for each option that take a few seconds in all: the more, the nearer the end.
std::int64_t usual_games(const Calendar& calendar);

struct Advice {
  Option option;
  std::int64_t games;
  chance::Estimate wins;
  chance::Estimate gain;    // over the non-player's choice, on the same luck
  chance::Estimate behind;  // the first option's lead over this one, likewise
};

// The race's winner comes first, and then the rest by their figures. All figures are from games
// that played no part in the race, since those would flatter its winner. An option that lost the
// race, and clearly loses again in the first of these, gets no more.
std::vector<Advice> advise(const Decision& decision, const std::vector<Option>& options,
                           const sim::Plan& plan);

}  // namespace coinsim::liberty

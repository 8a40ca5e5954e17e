// Internal. What each card's coming up early is worth.
#pragma once

#include <vector>

#include "coinsim/liberty/simulate.h"

namespace coinsim::liberty {

struct CardEffect {
  Card card;
  std::int64_t games;                   // in which it came early
  PerFaction<chance::Estimate> change;  // against the games in which it did not
};

// Early is among the next `within` Events dealt. The shuffle is a fair trial of each card, so one
// run measures them all. A card that was always early, or never, is left out.
std::vector<CardEffect> card_effects(const Simulation& simulation, int within,
                                     const sim::Plan& plan);

}  // namespace coinsim::liberty

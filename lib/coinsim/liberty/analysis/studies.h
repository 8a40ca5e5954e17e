// Internal. A designer's questions: what a change is worth, what each card is worth, and what a
// lead is worth.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "coinsim/liberty/simulate.h"
#include "coinsim/sim/tally.h"

namespace coinsim::liberty {

// What if

struct Comparison {
  std::int64_t games = 0;
  PerFaction<chance::Estimate> wins;    // after the change
  PerFaction<chance::Estimate> change;  // on the same luck
};

inline constexpr std::size_t comparison_counters = 12;
sim::Tally tally_pairs(const Simulation& before, const Simulation& after, const sim::Plan& plan);
Comparison comparison_from(const sim::Tally& tally);

// Cards

struct CardEffect {
  Card card;
  std::int64_t games;                   // in which it came early
  PerFaction<chance::Estimate> change;  // against the games in which it did not
};

// Early is among the next `within` Events dealt. The shuffle is a fair trial of each card, so one
// run measures them all. A card that was always early, or never, is left out.
std::vector<CardEffect> card_effects(const Simulation& simulation, int within,
                                     const sim::Plan& plan);

// Win expectancy

// What the states met at Winter Quarters can be grouped by.
struct Feature {
  const char* name;
  bool banded;
  int (*of)(const State&);
};
std::span<const Feature> features();

struct Expectancy {
  std::int64_t games = 0;
  PerFaction<std::int64_t> wins;
};

// Each key holds a value of each feature; for a banded one, the least of its band. A game counts
// once in a cell however often it comes there, so that a cell's games are independent.
std::map<std::vector<int>, Expectancy> win_expectancy(const Simulation& simulation,
                                                      std::span<const Feature> by, int band,
                                                      const sim::Plan& plan);

}  // namespace coinsim::liberty

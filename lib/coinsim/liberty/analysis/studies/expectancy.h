// Internal. What a lead is worth: who goes on to win from the states met at Winter Quarters.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "coinsim/liberty/simulate.h"

namespace coinsim::liberty {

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

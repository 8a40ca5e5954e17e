// Internal. What a lead is worth: who goes on to win from the states met at each Round.
#pragma once

#include <map>

#include "coinsim/seats/rollout.h"
#include "coinsim/sim/blocks.h"

namespace coinsim::analysis {

using namespace seats;

// What those states can be grouped by.
template <class V>
struct Feature {
  const char* name;
  bool banded;
  int (*of)(const typename V::State&);
};

struct Expectancy {
  std::int64_t games = 0;
  std::array<std::int64_t, 4> wins{};
};

// Each key holds a value of each feature; for a banded one, the least of its band. A game counts
// once in a cell however often it comes there, so that a cell's games are independent.
template <class V>
std::map<std::vector<int>, Expectancy> win_expectancy(const Simulation<V>& simulation,
                                                      const std::vector<Feature<V>>& by, int band,
                                                      const sim::Plan& plan) {
  check_simulation(simulation);
  using Visits = std::vector<std::pair<std::vector<int>, std::size_t>>;
  const auto play = [&](sim::Range trials, Visits& visits) {
    visits.clear();
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      std::vector<std::vector<int>> keys;
      const auto note_round = [&](const typename V::State& state) {
        if (!starts_round(state.calendar.current)) return;
        std::vector<int> key;
        for (const Feature<V>& feature : by) {
          const int value = feature.of(state);
          key.push_back(feature.banded ? value - (value % band + band) % band : value);
        }
        if (std::ranges::count(keys, key) == 0) keys.push_back(std::move(key));
      };
      const auto result = Rollout<V>(simulation, streams_of_trial(plan, trial)).play(note_round);
      for (auto& key : keys) visits.emplace_back(std::move(key), index(result.winner));
    }
  };
  std::map<std::vector<int>, Expectancy> table;
  const auto add = [&](const Visits& visits) {
    for (const auto& [key, winner] : visits) {
      Expectancy& entry = table[key];
      ++entry.games;
      ++entry.wins[winner];
    }
    return true;
  };
  sim::in_order<Visits>(sim::blocks_of(plan, block_size(simulation)), play, add);
  return table;
}

}  // namespace coinsim::analysis

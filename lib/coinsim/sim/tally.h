// Public. What a run counted. Integers add up the same in any order, on any number of machines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "coinsim/chance/estimate.h"

namespace coinsim::sim {

struct Tally {
  std::int64_t trials = 0;
  std::vector<std::int64_t> counts;

  std::int64_t& operator[](std::size_t counter) { return counts[counter]; }
  std::int64_t operator[](std::size_t counter) const { return counts[counter]; }

  chance::Estimate chance(std::size_t counter) const {
    return chance::wilson(counts[counter], trials);
  }

  // A mean takes two counters: this one for the sum, and the next for the squares.
  void add_sample(std::size_t counter, std::int64_t value, std::int64_t times = 1) {
    counts[counter] += value * times;
    counts[counter + 1] += value * value * times;
  }
  chance::Estimate mean(std::size_t counter) const {
    return chance::mean(counts[counter], counts[counter + 1], trials);
  }

  Tally& operator+=(const Tally& other) {
    trials += other.trials;
    if (counts.size() < other.counts.size()) counts.resize(other.counts.size());
    for (std::size_t i = 0; i < other.counts.size(); ++i) counts[i] += other.counts[i];
    return *this;
  }
  friend bool operator==(const Tally&, const Tally&) = default;
};

}  // namespace coinsim::sim

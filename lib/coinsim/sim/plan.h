// Public. How a sampled job is to be run.
#pragma once

#include <algorithm>
#include <cstdint>

namespace coinsim::sim {

inline constexpr std::uint64_t default_seed = 1776;
inline constexpr std::int64_t max_trials = 1'000'000'000'000;

// Trials, or rows, from `begin` up to but not including `end`.
struct Range {
  std::int64_t begin = 0;
  std::int64_t end = 0;

  constexpr std::int64_t size() const { return end - begin; }
};

// Part `number`, from 1, of a job split `count` ways.
struct Shard {
  int number = 1;
  int count = 1;

  constexpr Range of(std::int64_t total) const {
    const auto edge = [&](std::int64_t k) {
      return total / count * k + std::min(k, total % count);
    };
    return {edge(number - 1), edge(number)};
  }
};

// The result depends on the trials, seed, precision and shard, and never on the threads.
struct Plan {
  std::int64_t trials = 0;
  std::uint64_t seed = default_seed;
  double precision = 0;  // stop early once no interval is wider than this
  Shard shard;
  int threads = 0;           // 0 for every core
  bool interactive = false;  // show progress on a terminal, and stop early at Ctrl-C
};

}  // namespace coinsim::sim

// Internal. Three-sided dice: the ways to each total, and throws by the billion.
#pragma once

#include <array>
#include <cstdint>

namespace coinsim::chance {

inline constexpr int most_d3 = 6;

// For each count of dice, the ways to roll each total from the least up.
inline constexpr auto d3_ways = [] {
  std::array<std::array<int, 2 * most_d3 + 1>, most_d3 + 1> ways{{{1}}};
  for (int dice = 1; dice <= most_d3; ++dice) {
    for (int total = 0; total <= 2 * (dice - 1); ++total) {
      for (int face = 0; face < 3; ++face) ways[dice][total + face] += ways[dice - 1][total];
    }
  }
  return ways;
}();

// A throw of six dice is a number of six digits in base 3, each a face less 1.
inline constexpr int six_d3_throws = 729;

// Throws six dice so many times, and counts each throw. Each `index` has luck of its own.
std::array<std::uint32_t, six_d3_throws> throw_six_d3(std::uint64_t seed, std::uint64_t index,
                                                      std::uint32_t times);

}  // namespace coinsim::chance

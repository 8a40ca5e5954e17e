// Internal. Exact means over a handful of six-sided dice.
#pragma once

#include <algorithm>

namespace coinsim::live_free {

struct Roll {
  int total = 0;
  int lowest = 6;
};

// The mean of `score` over every roll of so many dice. For a yes or no, that is its chance.
template <class Score>
double mean_over(int dice, const Score& score, Roll so_far = {}) {
  if (dice == 0) return score(so_far);
  double sum = 0;
  for (int die = 1; die <= 6; ++die) {
    sum += mean_over(dice - 1, score, {so_far.total + die, std::min(so_far.lowest, die)});
  }
  return sum / 6;
}

}  // namespace coinsim::live_free

// Public. Arithmetic on exact chances that keeps the certain apart from the merely very likely.
#pragma once

#include <algorithm>
#include <limits>

namespace coinsim::chance {

// A summed chance, given that of all other outcomes: 1 if there are none, and below 1 if there
// are any, whichever way the sum was rounded.
constexpr double settled(double chance, double otherwise) {
  return otherwise > 0 ? std::min(chance, 1 - std::numeric_limits<double>::epsilon()) : 1;
}

// By multiplication, as std::pow may round differently from one platform to the next.
constexpr double at_least_once(double chance, int tries) {
  double never = 1;
  for (int i = 0; i < tries; ++i) never *= 1 - chance;
  return settled(1 - never, never);
}

}  // namespace coinsim::chance

// Public. How likely each value of something is, whether worked out exactly or sampled.
#pragma once

#include <cstdint>
#include <map>

#include "coinsim/chance/estimate.h"
#include "coinsim/chance/exact.h"

namespace coinsim::tarleton {

template <class T>
struct Spread {
  std::map<T, double> weights;  // chances, or counts of trials
  std::int64_t trials = 0;      // none if exact

  template <class Test>
  [[nodiscard]] chance::Estimate chance_that(Test test) const {
    const double hits = sum([&](const T& value) { return test(value) ? 1 : 0; });
    if (trials > 0) return chance::wilson(whole(hits), trials);
    const double misses = sum([&](const T& value) { return test(value) ? 0 : 1; });
    return chance::exactly(chance::settled(hits, misses));
  }

  [[nodiscard]] chance::Estimate chance_of(const T& wanted) const {
    return chance_that([&](const T& value) { return value == wanted; });
  }

  // The mean distance from `origin`.
  [[nodiscard]] chance::Estimate mean(const T& origin = {}) const {
    const double total = sum([&](const T& value) { return value - origin; });
    if (trials == 0) return chance::exactly(total);
    const double squares = sum([&](const T& value) { return (value - origin) * (value - origin); });
    return chance::mean(whole(total), whole(squares), trials);
  }

 private:
  static std::int64_t whole(double count) { return static_cast<std::int64_t>(count); }

  template <class Score>
  [[nodiscard]] double sum(Score score) const {
    double total = 0;
    for (const auto& [value, weight] : weights) total += weight * score(value);
    return total;
  }
};

}  // namespace coinsim::tarleton

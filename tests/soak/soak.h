// Internal. What the soak tests share.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "coinsim/liberty/position.h"

namespace coinsim::test {

// COINSIM_SOAK_GAMES sets how many from each scenario. A slow test plays a share of them.
inline std::int64_t soak_games(int one_in = 1) {
  const char* asked = std::getenv("COINSIM_SOAK_GAMES");
  return std::max<std::int64_t>(1, (asked != nullptr ? std::atoll(asked) : 3000) / one_in);
}

}  // namespace coinsim::test

namespace coinsim::liberty {

using test::soak_games;

class EachScenario : public testing::TestWithParam<int> {
 protected:
  static State scenario() { return load_position(std::to_string(GetParam())); }
};

}  // namespace coinsim::liberty

// Internal. What the soak tests share.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>

#include "coinsim/liberty/position.h"

namespace coinsim::liberty {

// COINSIM_SOAK_GAMES sets how many from each scenario.
inline std::int64_t soak_games() {
  const char* asked = std::getenv("COINSIM_SOAK_GAMES");
  return asked != nullptr ? std::atoll(asked) : 3000;
}

class EachScenario : public testing::TestWithParam<int> {
 protected:
  static State scenario() { return load_position(std::to_string(GetParam())); }
};

}  // namespace coinsim::liberty

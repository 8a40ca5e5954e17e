// Internal. What a Battle does to the victory margins, as far as a user's input tells.
#pragma once

#include <array>

#include "coinsim/falling_sky/victory.h"

namespace coinsim::falling_sky {

struct StatedTracks {
  std::optional<std::size_t> scenario;       // whose set-up stands for the tracks not given
  std::array<std::optional<int>, 8> values;  // in the order of the scoring
  std::optional<int> control_value;
  Surroundings region;
};

struct MarginChanges {
  // For each margin, its change in each outcome; empty where that depends on what was not given.
  std::array<std::vector<int>, 4> by_outcome;
  std::vector<std::string> wanted;  // what to give
};

// `battles` are all that the input could mean, with the same outcomes but for whose they are.
MarginChanges margin_changes(const StatedTracks& stated, const std::vector<Battle>& battles,
                             const std::vector<Outcome>& outcomes);

}  // namespace coinsim::falling_sky

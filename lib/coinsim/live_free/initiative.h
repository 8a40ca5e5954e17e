// Public. The initiative roll of Live Free or Die, with the Initiative Bidding option.
#pragma once

#include <cstdint>

#include "coinsim/live_free/trait.h"

namespace coinsim::live_free {

enum class Ties : std::uint8_t { reroll, win, lose };

struct Bid {
  int cp = 0;  // each adds 1 to the roll
  Trait trait;
};

struct Initiative {
  static constexpr int most_dice = 3;

  Bid own;
  Bid enemy;
  int dice = 1;              // assumed: the d6 that each side rolls, the higher winning
  Ties ties = Ties::reroll;  // assumed; the bids count again
};

double p_initiative(const Initiative& initiative);

}  // namespace coinsim::live_free

// Internal. A non-player that follows the advice on each of its turns.
#pragma once

#include "coinsim/liberty/analysis/options.h"

namespace coinsim::liberty {

class Adviser : public NonPlayer {
 public:
  static constexpr int games_per_option = 128;

  void act(Action& action) override;
};

}  // namespace coinsim::liberty

// Internal. Watches a game, and recounts the board piece by piece before every step.
#pragma once

#include "coinsim/falling_sky/rules/game/game.h"

namespace coinsim::falling_sky {

// Throws std::logic_error at a broken rule, or when a game has taken too many steps to be ending.
class Auditor : public Observer {
 public:
  void saw(const Step& step, const State& state) override;

 private:
  int steps_ = 0;
};

}  // namespace coinsim::falling_sky

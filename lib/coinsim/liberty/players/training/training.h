// Internal. Teaching the evaluator from games that it plays, by temporal differences.
#pragma once

#include <functional>

#include "coinsim/learn/trainer.h"
#include "coinsim/liberty/evaluate.h"
#include "coinsim/sim/plan.h"

namespace coinsim::liberty {

// The margins say more than the result does. Weights averaged over a few thousand games play best.
inline constexpr learn::Training training_method{.value_weight = 2, .averaged_steps = 3000};

struct TrainingConfig {
  std::vector<State> starts;
  std::int64_t games = 0;          // with `quick` in some seats
  std::int64_t warm_up_games = 0;  // before those: non-players, with some random turns
  float learning_rate = 0.0007F;   // at first; it falls to a tenth
  std::uint64_t seed = sim::default_seed;
  int threads = 0;
  bool varied = false;  // some games have other rules, or a lopsided start
};

struct TrainingProgress {
  std::int64_t games_done;  // the warm-up's included
  learn::Loss loss;         // on the last games, before they were learned
};

// Goes on from `games_done`. Calls `report` after each batch of games, and stops if it says no.
void train(learn::Trainer& trainer, const TrainingConfig& config, std::int64_t games_done,
           const std::function<bool(const TrainingProgress&)>& report);

}  // namespace coinsim::liberty

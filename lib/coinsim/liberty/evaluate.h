// Public. Each faction's chance at once, from a small network that learned by playing.
#pragma once

#include <memory>
#include <string>

#include "coinsim/chance/estimate.h"
#include "coinsim/liberty/victory.h"

namespace coinsim::learn {
struct Weights;
}

namespace coinsim::liberty {

// An estimate for games in which `quick` plays each faction that is not a non-player.
struct Evaluation {
  PerFaction<double> wins;
  PerFaction<double> totals;               // of the two victory margins, as the game ends (7.3)
  PerFaction<chance::Estimate> intervals;  // `wins`, with their error
};

// A copy shares the weights, and any thread may use it.
class Evaluator {
 public:
  // With the built-in weights.
  Evaluator() = default;
  // With those of a file that `coinsim train` made. Throws InputError if it is damaged or foreign.
  static Evaluator load(const std::string& path);

  Evaluation evaluate(const State& state, FactionSet non_players = {}, Solo solo = Solo::no) const;

  // What it was trained on.
  const std::string& label() const;

  // Internal.
  explicit Evaluator(std::shared_ptr<const learn::Weights> weights)
      : weights_(std::move(weights)) {}
  const learn::Weights& weights() const;

  bool operator==(const Evaluator&) const = default;

 private:
  std::shared_ptr<const learn::Weights> weights_;
};

}  // namespace coinsim::liberty

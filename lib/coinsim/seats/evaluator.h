// Public, through each game's evaluate.h. Each faction's chance at once, from a small network that
// learned by playing.
#pragma once

#include <memory>
#include <string>

#include "coinsim/base/enum_set.h"
#include "coinsim/chance/estimate.h"

namespace coinsim::learn {
struct Weights;
}

namespace coinsim::seats {

// A figure for each faction that can win.
template <class V, class Value>
using PerSeat = EnumMap<typename V::Faction, Value, 4>;

// An estimate for games in which `quick` plays each faction that is not a non-player.
template <class V>
struct Evaluation {
  PerSeat<V, double> wins;
  PerSeat<V, double> totals;               // its score as the game ends (7.3)
  PerSeat<V, chance::Estimate> intervals;  // `wins`, with their error
};

// A copy shares the weights, and any thread may use it.
template <class V>
class Evaluator {
 public:
  // With the built-in weights.
  Evaluator() = default;

  // With those of a file that `coinsim train` made. Throws InputError if it is damaged or foreign.
  static Evaluator load(const std::string& path);

  Evaluation<V> evaluate(const typename V::State& state, typename V::FactionSet non_players = {},
                         typename V::Solo solo = {}) const;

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

}  // namespace coinsim::seats

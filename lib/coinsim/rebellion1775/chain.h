// Internal. A battle solved exactly as an absorbing Markov chain.
#pragma once

#include <cstddef>
#include <map>
#include <vector>

#include "coinsim/rebellion1775/battle_rules.h"

namespace coinsim::rebellion1775 {

// A state of the chain is a position (the units left), whose turn it is, and the hits that this
// side must take before it rolls. Units only ever leave, so but for two blank rolls in a row the
// chain has no cycle, and needs no matrix. One sweep up from the empty Area values each state and
// picks the losses. One sweep down from the full armies then carries the chances to the endings.
class Chain {
 public:
  static constexpr double most_states = 40e6;
  static constexpr double most_steps = 2e9;

  static bool fits(const Battle& battle);

  // A chain yields either the battle's `odds`, or the `lead` in every smaller battle.
  enum class Yield : std::uint8_t { odds, leads };

  // Keeps a reference to the battle.
  explicit Chain(const Battle& battle, Yield yield = Yield::odds);

  [[nodiscard]] const BattleOdds& odds() const { return odds_; }

  // The attacker's chance to win, less the defender's, had the battle begun with these units.
  [[nodiscard]] double lead(const Armies& armies) const { return value_[position_of(armies)]; }

  // The unit that the side about to roll gives up first, when it has `hits` to take.
  [[nodiscard]] Kind loss(const Armies& armies, int turn, int hits) const;

 private:
  // A state's number. One unit fewer, another turn or another hit each move it by a fixed amount.
  using State = std::ptrdiff_t;

  struct Step {
    State offset;
    double chance;
  };
  struct Roll {
    std::vector<Step> steps;
    double p_nothing;
    double mean_fled;
    double mean_retreated;
  };

  [[nodiscard]] State position_of(const Armies& armies) const;
  [[nodiscard]] Armies armies_at(State position) const;
  [[nodiscard]] State at(State position, int turn, int hits = 0) const {
    return position + State{turn} * depth_ + hits;
  }
  const Roll& roll_of(const Armies& armies, int turn);

  void sweep_up();
  void choose_losses(State position, const Armies& armies);
  void value_rolls(State position, const Armies& armies);
  void value_ending(State position, const Armies& armies);

  void sweep_down();
  void carry_rolls(State position, const Armies& armies);
  void carry_losses(State position);
  void carry_ending(const Armies& armies, double chance);

  const Battle& battle_;
  Armies start_;
  Turns turns_;
  int depth_;    // states in a turn
  State width_;  // states in a position
  BySide<ByKind<State>> stride_{};
  std::vector<std::map<ByKind<int>, Roll>> rolls_;  // by turn, then by the dice rolled
  std::vector<Kind> loss_;
  std::vector<double> value_;   // the attacker's chance to win, less the defender's
  std::vector<double> visits_;  // the chance to come to each state
  BattleOdds odds_;
};

}  // namespace coinsim::rebellion1775

// Internal. One side taking its Losses one at a time (3.2.4), by the non-players' order or its
// best.
#pragma once

#include <array>
#include <functional>
#include <numeric>

#include "coinsim/base/enum_set.h"
#include "coinsim/falling_sky/battle.h"

namespace coinsim::falling_sky {

// Pieces by how they take a Loss, in the order of 8.4.1 for a side that stands. `elite` are the
// Warbands of card 30, `light` the other Warbands or Auxilia, and a stronghold a Citadel or Fort.
enum class Rank : std::uint8_t { elite, light, legion, leader, ally, stronghold };
using Ranks = EnumMap<Rank, std::int8_t, 6>;

inline constexpr EnumSet<Rank> all_ranks = EnumSet<Rank>::range(Rank::elite, Rank::stronghold);
inline constexpr EnumSet<Rank> fixed_ranks{Rank::ally, Rank::stronghold};

inline int count_of(const Ranks& ranks) { return std::accumulate(ranks.begin(), ranks.end(), 0); }
Ranks ranks_of(const Army& army);
Lost lost_between(const Army& army, const Ranks& before, const Ranks& after);

struct Survivors {
  Ranks ranks;
  double chance;
};
using Spread = std::vector<Survivors>;

struct LossRules {
  enum class Order : std::uint8_t { fixed_last, fixed_first, free };

  Order order = Order::fixed_last;
  bool rolls = true;
  int stronghold_falls_on = 3;  // or less
};

// The ranks that may take the next Loss, and which of those a non-player picks.
EnumSet<Rank> loss_choices(const Ranks& ranks, LossRules::Order order);
Rank non_players_choice(EnumSet<Rank> open);
// The highest roll that removes such a piece. At 6 no die is rolled.
int falls_on(Rank rank, const LossRules& rules);
// What a non-player is left with if every roll fails.
Ranks at_worst(Ranks ranks, int losses, LossRules::Order order = {});

class LossTaker {
 public:
  // What it costs to be left with these pieces.
  using Cost = std::function<double(const Ranks&)>;

  // With no cost it takes them as a non-player does.
  LossTaker(const Ranks& start, LossRules rules, Cost cost = {})
      : start_(start), rules_(rules), cost_(std::move(cost)) {}

  Spread after(int losses);
  // The mean cost of that.
  double cost_after(int losses);

 private:
  EnumSet<Rank> choices(const Ranks& ranks) const { return loss_choices(ranks, rules_.order); }
  double p_removed(Rank rank) const { return falls_on(rank, rules_) / 6.0; }
  Rank choice(const Ranks& ranks, int losses);
  double cost_of_choice(Ranks ranks, Rank rank, int losses);
  double least_cost(const Ranks& ranks, int losses);
  std::size_t place_of(const Ranks& ranks) const;

  Ranks start_;
  LossRules rules_;
  Cost cost_;
  std::vector<std::vector<double>> known_;  // by the Losses still to take, and then the pieces
};

}  // namespace coinsim::falling_sky

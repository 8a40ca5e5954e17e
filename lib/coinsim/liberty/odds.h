// Public. The odds of a Battle, exact or sampled.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "coinsim/chance/estimate.h"
#include "coinsim/liberty/battle.h"
#include "coinsim/sim/plan.h"

namespace coinsim::liberty {

// An exact figure has an interval of no width.
struct Odds {
  PerRole<chance::Estimate> wins;
  chance::Estimate no_winner;
  PerRole<chance::Estimate> wins_the_day;
  PerRole<chance::Estimate> pieces_lost;  // these and the rest are means
  chance::Estimate cbc;
  chance::Estimate crc;
  chance::Estimate shift;  // levels, positive toward Support
};

// Why the game could not have this Battle, starting with the field at fault; or nothing.
std::string why_impossible(const Battle& battle);

// Exact, or sampled if the plan has trials. Throws InputError for an impossible Battle.
Odds odds(const Battle& battle, const sim::Plan& plan = {});

// Sets the Activation of each side that `chooses` to what most raises its chance to win, less the
// enemy's. The defender chooses second (3.6.3). Ties go to fewer own pieces lost, then to fewer
// Activated.
Battle with_best_activation(Battle battle, PerRole<bool> chooses = {true, true});

// The parts of `odds`, for a caller who wants more than it tells.

// How often each pair of totals comes up: over every way the dice can fall, or in a sample.
struct RollCounts {
  static constexpr int totals = 13;  // of six dice, the most that a house rule may give

  std::int64_t ways[totals][totals]{};  // by attacker's, then defender's, total above its least
  std::int64_t total = 0;
  bool sampled = false;

  chance::Estimate chance(std::int64_t some_ways) const;
};

RollCounts every_roll(const PreparedBattle& battle);
RollCounts sample_rolls(const PreparedBattle& battle, const sim::Plan& plan);

// The dice on the table. Throws InputError for a total that a side's dice cannot show.
RollCounts one_roll(const PreparedBattle& battle, PerRole<int> rolls);

Odds weigh(const PreparedBattle& battle, const RollCounts& rolls);

struct WeightedOutcome {
  Outcome outcome;
  std::int64_t ways = 0;
};

// Each distinct result, the likeliest first.
std::vector<WeightedOutcome> outcomes(const PreparedBattle& battle, const RollCounts& rolls);

}  // namespace coinsim::liberty

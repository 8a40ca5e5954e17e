// Internal. Whether one searching player is better than another.
#pragma once

#include <span>

#include "coinsim/chance/estimate.h"
#include "coinsim/liberty/evaluate.h"
#include "coinsim/liberty/players/search/settings.h"
#include "coinsim/sim/plan.h"

namespace coinsim::liberty {

struct Contestant {
  Evaluator evaluator;
  PlayerSettings settings = search_settings.quick;
};

struct MatchResult {
  enum class Verdict : std::uint8_t { unclear, better, worse };

  std::int64_t games = 0;
  chance::Estimate wins;  // of the challenger, where an equal player has a quarter
  Verdict verdict = Verdict::unclear;
};

// One challenger against three champions, until the result is clear or `plan.trials` games are up.
MatchResult play_match(const Contestant& challenger, const Contestant& champion,
                       std::span<const State> starts, const sim::Plan& plan);

}  // namespace coinsim::liberty

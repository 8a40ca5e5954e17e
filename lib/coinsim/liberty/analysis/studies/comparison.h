// Internal. What a change to a position is worth, from games played both ways on the same luck.
#pragma once

#include <map>
#include <mutex>

#include "coinsim/liberty/simulate.h"
#include "coinsim/sim/tally.h"

namespace coinsim::liberty {

struct Comparison {
  std::int64_t games = 0;
  PerFaction<chance::Estimate> wins;    // after the change
  PerFaction<chance::Estimate> change;  // on the same luck
};

struct Ended {
  Faction winner{};
  bool is_judged = false;    // by the evaluator
  PerFaction<float> shares;  // in place of the winner, where games count as shares of a win
};

// The games without the change. Each is played once, however many changes it is compared with.
class Baseline {
 public:
  Baseline(Simulation simulation, std::uint64_t seed);

  const Simulation& simulation() const { return simulation_; }
  // Any thread may ask.
  Ended ending(std::int64_t trial);
  std::int64_t games_played() const { return games_played_; }

 private:
  using Page = std::array<std::optional<Ended>, 1024>;

  Simulation simulation_;
  std::uint64_t seed_;
  std::mutex mutex_;
  std::map<std::int64_t, Page> pages_;
  std::int64_t games_played_ = 0;
};

inline constexpr std::size_t comparison_counters = 12 + 1 + 16 + 1;
// The plan has the baseline's seed.
sim::Tally tally_pairs(Baseline& baseline, const Simulation& after, const sim::Plan& plan);
Comparison comparison_from(const sim::Tally& tally);

}  // namespace coinsim::liberty

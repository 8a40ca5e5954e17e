// Internal. What each of a faction's plans is worth, with intervals that hold what whole games
// give.
//
// Whole games are unbiased, but slow and noisy. Short games that end in the evaluator are quick and
// steady, but carry its error. So the short games, on the same luck for every plan, give a first
// estimate, which is widened by that measured error. Whole games then correct it. Most of the error
// is shared by all the plans of a position, so each whole game helps them all, and a plan's own
// games count for more as they grow in number. Where nobody searches, whole games are quick, and
// take the place of the short ones.
#pragma once

#include "coinsim/chance/joint_estimate.h"
#include "coinsim/liberty/analysis/advice/decision.h"
#include "coinsim/liberty/players/search/luck.h"
#include "coinsim/sim/plan.h"

namespace coinsim::liberty {

// The evaluator is poor in the last Campaign, and for players that it does not know.
bool needs_whole_games(const Decision& decision);

// The faction's aim in one game of so many more cards, for picking among many plans.
double aim_after(const Simulation& simulation, Faction faction, RandomStreams streams, int cards);

struct Worth {
  std::int64_t games = 0;
  chance::Estimate wins;  // the faction's chance, or under 8.8 its side's
  chance::Estimate lead;  // its final total, less the best other's
  PerFaction<chance::Estimate> all_wins;

  double aim() const;
};

class Weighing {
 public:
  // Plays `plan.trials` short games after each, numbered from `first_game`. Ctrl-C leaves a few.
  Weighing(const Decision& decision, std::vector<Simulation> plans, const sim::Plan& plan,
           std::uint64_t first_game = 1);

  // So many more for each of these plans, unless the games so far were whole.
  void add_whole_games(std::span<const std::size_t> plans, std::int64_t games);

  Worth of(std::size_t plan) const;
  chance::Estimate gain(std::size_t plan, std::size_t over) const;
  chance::Estimate gain_of_lead(std::size_t plan, std::size_t over) const;

 private:
  // The four factions' chances, and then these.
  enum Figure : std::uint8_t { own_chance = 4, own_lead, figure_count };
  using Figures = std::array<double, figure_count>;

  Figures figures_of(const Chances& wins, double lead) const;
  chance::JointEstimate estimate_of(std::size_t figure) const;
  void estimate();

  const Decision& decision_;
  sim::Plan plan_;
  std::uint64_t first_game_;
  std::vector<Simulation> simulations_;
  std::vector<std::int64_t> judged_;                         // short games that did not end
  std::vector<chance::JointSums> short_games_;               // by figure, over the plans
  std::vector<std::vector<chance::JointSums>> whole_games_;  // by plan and figure
  std::vector<chance::JointEstimate> estimates_;             // by figure
};

}  // namespace coinsim::liberty

#include "coinsim/liberty/analysis/comparison.h"

#include "coinsim/liberty/analysis/rollout.h"
#include "coinsim/sim/runner.h"

namespace coinsim::liberty {
namespace {

enum PairRow : std::size_t { won, gained, lost };

}  // namespace

sim::Tally tally_pairs(const Simulation& before, const Simulation& after, const sim::Plan& plan) {
  check_simulation(before);
  check_simulation(after);
  const bool same_start =
      before.position == after.position && before.play == after.play && before.solo == after.solo;
  const auto play = [&](sim::Range trials, sim::Tally& tally) {
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      Rollout unchanged(before, luck_of_trial(plan, trial));
      Rollout changed(after, luck_of_trial(plan, trial));
      // A ban changes nothing in a game that would not have dealt the card.
      const bool alike =
          same_start && std::ranges::equal(unchanged.deck.cards(), changed.deck.cards());
      const Faction was = unchanged.play().winner;
      const Faction now = alike ? was : changed.play().winner;
      ++tally[faction_counter(won, now)];
      if (was == now) continue;
      ++tally[faction_counter(gained, now)];
      ++tally[faction_counter(lost, was)];
    }
  };
  const auto widest_interval = [](const sim::Tally& tally) {
    const Comparison so_far = comparison_from(tally);
    double widest = 0;
    for (const Faction faction : all_factions) {
      widest = std::max({widest, so_far.change[faction].width(), so_far.wins[faction].width()});
    }
    return widest;
  };
  return sim::run(plan, {comparison_counters, block_size(after), play, widest_interval});
}

Comparison comparison_from(const sim::Tally& tally) {
  Comparison result{tally.trials};
  for (const Faction faction : all_factions) {
    result.wins[faction] = tally.chance(faction_counter(won, faction));
    result.change[faction] =
        chance::paired_difference(tally[faction_counter(gained, faction)],
                                  tally[faction_counter(lost, faction)], tally.trials);
  }
  return result;
}

}  // namespace coinsim::liberty

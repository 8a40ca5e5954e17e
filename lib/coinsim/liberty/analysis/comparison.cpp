#include "coinsim/liberty/analysis/comparison.h"

#include <cstdlib>

#include "coinsim/liberty/analysis/rollout.h"
#include "coinsim/sim/runner.h"

namespace coinsim::liberty {
namespace {

enum PairRow : std::size_t { won, gained, lost };

constexpr std::size_t most_pages = 1 << 14;  // 32 MB; games past those are played again

}  // namespace

Baseline::Baseline(Simulation simulation, std::uint64_t seed)
    : simulation_(std::move(simulation)), seed_(seed) {
  check_simulation(simulation_);
}

Faction Baseline::winner(std::int64_t trial) {
  const auto [page, line] = std::div(trial, std::ssize(Page{}));
  std::unique_lock lock(mutex_);
  const auto known = pages_.find(page);
  if (known != pages_.end() && known->second[line]) return *known->second[line];
  lock.unlock();
  const Faction winner = Rollout(simulation_, luck_of_trial({.seed = seed_}, trial)).play().winner;
  lock.lock();
  ++games_played_;
  if (pages_.size() < most_pages) pages_[page][line] = winner;
  return winner;
}

sim::Tally tally_pairs(Baseline& baseline, const Simulation& after, const sim::Plan& plan) {
  check_simulation(after);
  const Simulation& before = baseline.simulation();
  const bool same_start = before.position == after.position && before.play == after.play &&
                          before.solo == after.solo && before.half_played == after.half_played;
  const auto play = [&](sim::Range trials, sim::Tally& tally) {
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      const Luck luck = luck_of_trial(plan, trial);
      Rollout changed(after, luck);
      // A ban changes nothing in a game that would not have dealt the card.
      const bool alike =
          same_start &&
          std::ranges::equal(
              changed.deck.cards(),
              Deck(before.position.calendar, luck.deck(), before.all_banned()).cards());
      const Faction was = baseline.winner(trial);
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

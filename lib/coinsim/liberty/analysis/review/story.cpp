#include "coinsim/liberty/analysis/review/story.h"

#include "coinsim/sim/interrupt.h"
#include "coinsim/sim/progress.h"

namespace coinsim::liberty {
namespace {

using Estimates = PerFaction<chance::Estimate>;

Estimates chances_after(Simulation simulation, const State& state, const Replay& played,
                        const sim::Plan& plan) {
  simulation.position = state;
  if (!state.calendar.game_over || !played.ending) return simulate(simulation, plan).wins;
  Estimates settled;
  settled[played.ending->winner] = chance::exactly(1);
  return settled;
}

double size_of(const TurningPoint& point) { return std::abs(point.change.value); }

TurningPoint largest_change(std::size_t turn, const Estimates& before, const Estimates& after) {
  std::vector<TurningPoint> changes;
  for (const Faction faction : all_factions) {
    changes.push_back({turn, faction, chance::difference(after[faction], before[faction])});
  }
  return std::ranges::max(changes, {}, size_of);
}

}  // namespace

Story story_of(const Simulation& start, const Replay& played, sim::Plan plan) {
  const sim::InterruptScope scope(plan.interactive);
  sim::Progress progress(std::ssize(played.cards),
                         std::exchange(plan.interactive, false) ? "cards" : "");
  Story story{{chances_after(start, start.position, played, plan)}};
  auto& [chances, points] = story;
  for (const auto& card : played.cards) {
    // No position stands for a half-played card.
    if (sim::interrupted() || (&card == &played.cards.back() && !played.at_rest &&
                               card.after.calendar.current != Card::none)) {
      break;
    }
    progress.update(std::ssize(chances) - 1);
    const Estimates now = chances_after(start, card.after, played, plan);
    const TurningPoint point = largest_change(chances.size(), chances.back(), now);
    // A move that noise could explain is no turning point.
    if (point.change.low > 0 || point.change.high < 0) points.push_back(point);
    chances.push_back(now);
  }
  std::ranges::stable_sort(points, std::greater{}, size_of);
  points.resize(std::min<std::size_t>(3, points.size()));
  return story;
}

}  // namespace coinsim::liberty

#include "coinsim/liberty/analysis/story.h"

namespace coinsim::liberty {
namespace {

using Chances = PerFaction<chance::Estimate>;

Chances chances_after(const State& state, const Replay& played, const sim::Plan& plan) {
  if (!state.calendar.game_over || !played.ending) return simulate({state}, plan).wins;
  Chances settled;
  settled[played.ending->winner] = chance::exactly(1);
  return settled;
}

double size_of(const TurningPoint& point) { return std::abs(point.change.value); }

TurningPoint largest_change(std::size_t turn, const Chances& before, const Chances& after) {
  std::vector<TurningPoint> changes;
  for (const Faction faction : all_factions) {
    changes.push_back({turn, faction, chance::difference(after[faction], before[faction])});
  }
  return std::ranges::max(changes, {}, size_of);
}

}  // namespace

Story story_of(const State& start, const Replay& played, sim::Plan plan) {
  plan.interactive = false;
  Story story{{simulate({start}, plan).wins}};
  auto& [chances, points] = story;
  for (const auto& card : played.cards) {
    const Chances now = chances_after(card.after, played, plan);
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

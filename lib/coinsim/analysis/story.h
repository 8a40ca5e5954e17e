// Internal. Each faction's chance through a recorded game, and the turns that moved it most.
#pragma once

#include "coinsim/chance/estimate.h"
#include "coinsim/record/replay.h"
#include "coinsim/seats/evaluator.h"
#include "coinsim/seats/lineup.h"
#include "coinsim/sim/interrupt.h"
#include "coinsim/sim/progress.h"

namespace coinsim::analysis {

using namespace seats;

template <class V>
struct TurningPoint {
  std::size_t turn;             // the record's first card is turn 1
  typename V::Faction faction;  // whose chance moved most
  chance::Estimate change;

  double size() const { return std::abs(change.value); }
};

template <class V>
struct Story {
  using Chances = PerSeat<V, chance::Estimate>;

  std::vector<Chances> chances;                 // before the first card, and after each
  std::vector<TurningPoint<V>> turning_points;  // up to three, the largest first
};

// `games` has the record's first position. Ctrl-C leaves out the later cards.
template <class V>
Story<V> story_of(Simulation<V> games, const Replay<V>& played, sim::Plan plan) {
  const sim::InterruptScope scope(plan.interactive);
  sim::Progress progress(std::ssize(played.cards),
                         std::exchange(plan.interactive, false) ? "cards" : "");
  const auto chances_now = [&] {
    if (!games.position.calendar.game_over || !played.ending) return simulate(games, plan).wins;
    typename Story<V>::Chances settled;
    settled[played.ending->winner] = chance::exactly(1);
    return settled;
  };
  Story<V> story{{chances_now()}};
  auto& [chances, points] = story;
  for (const auto& card : played.cards) {
    // No position stands for a half-played card.
    if (sim::interrupted() || (&card == &played.cards.back() && !played.at_rest &&
                               card.after.calendar.current != V::Card::none)) {
      break;
    }
    progress.update(std::ssize(chances) - 1);
    games.position = card.after;
    const auto now = chances_now();
    std::vector<TurningPoint<V>> changes;
    for (const auto f : V::seats) {
      changes.push_back({chances.size(), f, chance::difference(now[f], chances.back()[f])});
    }
    const auto point = std::ranges::max(changes, {}, &TurningPoint<V>::size);
    // A move that noise could explain is no turning point.
    if (point.change.low > 0 || point.change.high < 0) points.push_back(point);
    chances.push_back(now);
  }
  std::ranges::stable_sort(points, std::greater{}, &TurningPoint<V>::size);
  points.resize(std::min<std::size_t>(3, points.size()));
  return story;
}

}  // namespace coinsim::analysis

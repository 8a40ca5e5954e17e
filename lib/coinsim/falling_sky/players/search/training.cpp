// The games that training plays. A part of them are changed at random, so that the evaluator knows
// more than the printed scenarios.
#include "coinsim/search/training.h"
#include "coinsim/falling_sky/players/search/search.h"

namespace coinsim::falling_sky {

using search::one_in;

// Much of the luck here goes unmeasured, so the chances soon learn more from the evaluator's next
// opinion than from the result. The margins are less noisy, and carry what lasts.
search::Lambda Volume::Search::lambda_at(float progress, const Calendar& /*calendar*/) {
  return {std::max(0.5F, 0.9F - 2 * progress), std::max(0.8F, 0.9F - progress)};
}

Seating Volume::Search::warm_up_seating(std::uint64_t game) {
  if (game % 2 == 0) return {all_seats - static_cast<Faction>(game / 2 % 4), Solo::yes};
  return {game % 4 == 1 ? FactionSet{} : FactionSet::from_bits(game / 4 % 16)};
}

void Volume::Search::vary_table(Simulation& table, chance::Stream& stream) {
  if (table.solo == Solo::hard && one_in(2, stream)) table.solo = Solo::easy;
}

void Volume::Search::vary_rules(State& state, chance::Stream& stream) {
  if (one_in(8, stream)) state.calendar.winters = fewest_winters(state.calendar.scenario);
}

void Volume::Search::vary_position(State& state, chance::Stream& stream) {
  if (!one_in(5, stream)) return;
  for (const Faction faction : all_seats) {
    if (one_in(3, stream)) {
      state.resources[faction] =
          std::clamp(state.resources[faction] + search::small_change(20, stream), 0, max_resources);
    }
    for (const Region region : state.with(faction)) {
      if (!one_in(4, stream)) continue;
      const int change =
          std::min(search::small_change(4, stream), state.available(faction, Kind::hidden));
      const Forces there = state.at(region, faction);
      state.set(region, faction,
                change > 0 ? there + Forces(Kind::hidden, change)
                           : there - Forces(Kind::hidden, -change));
    }
  }
}

std::string training_note(const Evaluator& /*evaluator*/, const State& state) {
  return state.romans_with_aedui || state.arverni_with_belgae
             ? "The players were not trained for one person's playing two factions (1.5.1). Each "
               "plays for itself, and may misjudge."
             : "";
}

}  // namespace coinsim::falling_sky

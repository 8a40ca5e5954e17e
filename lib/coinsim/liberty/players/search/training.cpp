// The games that training plays.

#include "coinsim/search/training.h"
#include "coinsim/liberty/notation/positions/rule_keys.h"
#include "coinsim/liberty/players/search/trained_rules.h"

namespace coinsim::liberty {

using search::one_in;
using search::small_change;

// Before the last Campaign the evaluator measures nearly all the luck, so the chances can bear
// more. Without that, what lasts all game, such as a handicap, would be learned very slowly.
search::Lambda Volume::Search::lambda_at(float progress, const Calendar& calendar) {
  const float falling = std::max(0.5F, 0.7F - progress);
  return {calendar.is_last_year() ? falling : 0.95F, falling};
}

void Volume::Search::vary_table(Simulation& table, chance::Stream& stream) {
  table.position.calendar.period_events |= one_in(10, stream);
  const FactionSet others = table.non_players();
  const bool whole_side =
      others == factions_of(Side::royalist) || others == factions_of(Side::rebellion);
  if (whole_side && one_in(2, stream)) table.solo = Solo::yes;
}

void Volume::Search::vary_rules(State& state, chance::Stream& stream) {
  Rules& rules = state.rules;
  if (!one_in(3, stream)) return;
  for (const auto& [number, reach] : trained_numbers) {
    if (one_in(3, stream)) rules.*number += stream.below(2 * reach + 1) - reach;
  }
  for (auto& handicap : rules.handicap.values) {
    if (one_in(3, stream)) handicap = small_change(most_handicap, stream);
  }
  if (one_in(3, stream)) stream.shuffle(std::span<Faction>(rules.tie_order));
}

void Volume::Search::vary_position(State& state, chance::Stream& stream) {
  if (!one_in(5, stream)) return;
  if (one_in(2, stream)) {
    const int casualties = small_change(trained_casualty_lead, stream);
    (casualties > 0 ? state.cbc : state.crc) += std::abs(casualties);
  }
  for (auto& resources : state.resources.values) {
    if (one_in(4, stream)) resources = std::abs(small_change(max_resources, stream));
  }
  if (one_in(2, stream)) {
    const Level goal = one_in(2, stream) ? Level::active_support : Level::active_opposition;
    const int odds = 2 + stream.below(5);
    for (const Space space : populated) {
      state.shift(space, one_in(odds, stream) ? 1 + stream.below(2) : 0, goal);
    }
  }
  if (!one_in(3, stream)) return;
  // A Leader's space is spared, since he may not stand alone (1.10).
  const auto loser = static_cast<Faction>(stream.below(all_factions.size()));
  for (const Space space : the_map - state.leader_space[loser]) {
    if (!one_in(2, stream)) continue;
    for (const Piece piece : pieces_of(loser)) {
      state.move(piece, state.count(piece, space), space, Space::available);
    }
  }
}

}  // namespace coinsim::liberty

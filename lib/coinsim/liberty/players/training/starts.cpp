#include "coinsim/liberty/players/training/starts.h"

#include "coinsim/liberty/notation/positions/rule_keys.h"
#include "coinsim/liberty/players/search/trained_rules.h"

namespace coinsim::liberty {
namespace {

bool one_in(int many, chance::Stream& stream) { return stream.below(many) == 0; }

// From -`most` to `most`, and more often small than large.
int small_change(int most, chance::Stream& stream) {
  const int reach = 1 + stream.below(most);
  return stream.below(2 * reach + 1) - reach;
}

}  // namespace

Simulation table_at(const State& start, chance::Stream& stream) {
  Simulation table{start, in_every_seat(Play::non_player)};
  table.position.calendar.period_events |= one_in(10, stream);
  const int kind = stream.below(100);
  const FactionSet players = kind < 32   ? FactionSet(static_cast<Faction>(kind % 4))
                             : kind < 86 ? all_factions
                             : kind < 92 ? FactionSet{}
                                         : FactionSet::from_bits(stream.below(16));
  for (const Faction faction : players) table.play[faction] = Play::quick;
  if (players.size() == 1 && one_in(8, stream)) {
    table.solo = one_in(2, stream) ? Solo::no : Solo::hard;
  }
  const bool whole_side =
      players == factions_of(Side::royalist) || players == factions_of(Side::rebellion);
  if (whole_side && one_in(2, stream)) table.solo = Solo::yes;
  return table;
}

void vary_rules(Rules& rules, chance::Stream& stream) {
  if (!one_in(3, stream)) return;
  for (const auto& [number, reach] : trained_numbers) {
    if (one_in(3, stream)) rules.*number += stream.below(2 * reach + 1) - reach;
  }
  for (auto& handicap : rules.handicap.values) {
    if (one_in(3, stream)) handicap = small_change(most_handicap, stream);
  }
  if (one_in(3, stream)) stream.shuffle(std::span<Faction>(rules.tie_order));
}

void vary_position(State& state, chance::Stream& stream) {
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

#include "coinsim/liberty/queries/players.h"

#include "coinsim/liberty/analysis/decision.h"

namespace coinsim::liberty {

Lineup PlayersInput::table_for(const GivenPosition& position, std::optional<Solo> solo,
                               Play usual) const {
  const Heading* heading = position.game ? &position.game->open.heading() : nullptr;
  const bool says_who = heading != nullptr && (heading->non_players || heading->seed);
  Lineup table;
  for (const Faction faction : all_factions) {
    table.play[faction] =
        play[faction].value_or(all.value_or(says_who ? players_for(*heading)[faction] : usual));
  }
  if (!solo && says_who && table.non_players() == heading->non_players) solo = heading->solo;
  table.solo = solo_rule(solo, table.non_players());
  return table;
}

}  // namespace coinsim::liberty

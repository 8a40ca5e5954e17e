#include "coinsim/liberty/queries/players.h"

#include "coinsim/liberty/analysis/advice/decision.h"

namespace coinsim::liberty {

std::string whose_later_play(Lineup lineup) {
  std::ranges::replace(lineup.play.values, Play::strong, Play::quick);
  return whose_play(lineup.play);
}

Lineup PlayersInput::lineup_for(const GivenPosition& position, std::optional<Solo> solo,
                                Play usual) const {
  const Heading* heading = position.game ? &position.game->open.heading() : nullptr;
  const bool says_who = heading != nullptr && (heading->non_players || heading->seed);
  Lineup lineup;
  for (const Faction faction : all_factions) {
    lineup.play[faction] =
        play[faction].value_or(all.value_or(says_who ? players_for(*heading)[faction] : usual));
  }
  if (!solo && says_who && lineup.non_players() == heading->non_players) solo = heading->solo;
  lineup.solo = solo_rule(solo, lineup.non_players());
  return lineup;
}

}  // namespace coinsim::liberty

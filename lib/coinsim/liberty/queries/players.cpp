#include "coinsim/liberty/queries/players.h"

#include "coinsim/liberty/analysis/advice/decision.h"
#include "coinsim/liberty/rules/sequence/sequence.h"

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

const GameHistory* DecisionInput::open_choice() const {
  if (!position->game || !settings.empty() || card) return nullptr;
  const auto& [open, closed] = *position->game;
  if (faction && faction == open.pending().faction() && !open.at_rest()) return &open;
  const PendingStep& pending = closed.pending();
  const bool is_asked =
      pending.question && faction.value_or(*pending.faction()) == pending.faction();
  return position->half_played() || is_asked ? &closed : nullptr;
}

Decision DecisionInput::decision(const Lineup& seats) const {
  Decision made{.play = seats.play,
                .solo = seats.solo,
                .evaluator = evaluator,
                .as_non_player = as_non_player,
                .reduce_variance = reduce_variance};
  if (const GameHistory* history = open_choice()) {
    made.card_steps = history->card_steps();
    made.faction = faction.value_or(decision_at(*history).faction);
    made.as_non_player |= history->heading().non_players.has(made.faction);
    return made;
  }
  State state = at_rest();
  swap_in_winter_quarters(state.calendar);
  if (is_winter_quarters(state.calendar.current) && !state.calendar.game_over && !card) {
    const GameHistory winter(
        {.start = state, .non_players = seats.non_players(), .solo = seats.solo});
    made.card_steps = winter.card_steps();
    made.faction = faction.value_or(decision_at(winter).faction);
  } else {
    std::tie(made.card_steps.start, made.faction) = turn();
  }
  return made;
}

}  // namespace coinsim::liberty

#include "coinsim/liberty/queries/decision_input.h"

#include "coinsim/liberty/notation/records/history.h"

namespace coinsim::liberty {

const GameHistory* DecisionInput::open_choice() const {
  if (!position->game || !settings.empty() || card) return nullptr;
  const auto& [open, closed] = *position->game;
  if (faction && faction == open.pending().faction() && !open.at_rest()) return &open;
  const PendingStep& pending = closed.pending();
  const bool is_asked =
      pending.question && faction.value_or(*pending.faction()) == pending.faction();
  return position->half_played() || is_asked ? &closed : nullptr;
}

Decision DecisionInput::decision(const Lineup& lineup) const {
  // A record's own rules hold for the steps, whoever is taken to play on.
  const auto& game = position->game;
  Decision made{
      .card_steps = {.non_players = game ? game->open.heading().non_players : lineup.non_players(),
                     .solo = game ? game->open.heading().solo : lineup.solo},
      .lineup = lineup.with_stand_ins()};
  if (const GameHistory* history = open_choice()) {
    made.card_steps = history->card_steps();
    made.faction = faction ? *faction : decision_at(*history).faction;
  } else if (const State winter = at_rest(); shows_winter_quarters(winter.calendar) && !card) {
    const GameHistory round({.start = winter,
                             .non_players = made.card_steps.non_players,
                             .solo = made.card_steps.solo});
    made.card_steps = round.card_steps();
    made.faction = faction ? *faction : decision_at(round).faction;
  } else {
    std::tie(made.card_steps.start, made.faction) = turn();
    // The position does not show a Stroke that the record has declined.
    if (game && made.card_steps.start == static_cast<const State&>(*position)) {
      made.card_steps = (game->open.at_rest() ? game->open : game->closed).card_steps();
    }
  }
  const bool is_one_in_fact = game || lineup.solo != Solo::no;
  made.as_non_player =
      as_non_player || (is_one_in_fact && made.card_steps.non_players.has(made.faction));
  return made;
}

std::string DecisionInput::steps_of(const Option& option) const {
  const bool turns_card = position->game && position->calendar.current == Card::none;
  return (turns_card ? step_text(step::Turned{option.before.calendar.current}) + "; " : "") +
         steps_line(option.steps, {.spells_out_end = true});
}

}  // namespace coinsim::liberty

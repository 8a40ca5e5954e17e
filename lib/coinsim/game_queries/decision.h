// Internal. The choice that a position or a record leaves to a faction.
#pragma once

#include "coinsim/analysis/option.h"
#include "coinsim/game_queries/players.h"

namespace coinsim::game_queries {

using namespace analysis;

template <class V>
struct DecisionInput : TurnInput<V>, PlayersInput<V> {
  bool as_non_player = false;

  // The game, if the record leaves a choice open for the faction.
  const GameHistory<V>* open_choice() const {
    const auto& game = this->position->game;
    const auto asked = this->faction;
    if (!game || !this->settings.empty() || this->card) return nullptr;
    const auto& [open, closed] = *game;
    if (asked && asked == open.pending().faction() && !open.at_rest()) return &open;
    const PendingStep<V>& pending = closed.pending();
    const bool is_asked =
        pending.question && asked.value_or(*pending.faction()) == pending.faction();
    return this->position->half_played() || is_asked ? &closed : nullptr;
  }

  // Throws InputError if there is none.
  Decision<V> decision(const Lineup<V>& lineup) const {
    // A record's own rules hold for the steps, whoever is taken to play on.
    const auto& game = this->position->game;
    Decision<V> made{.card_steps = {.non_players = game ? game->open.heading().non_players
                                                        : lineup.non_players(),
                                    .solo = game ? game->open.heading().solo : lineup.solo},
                     .lineup = lineup.with_stand_ins()};
    const auto take_from = [&](const GameHistory<V>& history) {
      made.card_steps = history.card_steps();
      made.faction = this->faction ? *this->faction : decision_at(history).faction;
    };
    if (const GameHistory<V>* history = open_choice()) {
      take_from(*history);
    } else if (const auto round = this->showing_round()) {
      take_from(GameHistory<V>({.start = *round,
                                .non_players = made.card_steps.non_players,
                                .solo = made.card_steps.solo}));
    } else {
      std::tie(made.card_steps.start, made.faction) = this->turn();
      // The position does not show an offer that the record has declined.
      if (game && made.card_steps.start == static_cast<const typename V::State&>(*this->position)) {
        made.card_steps = (game->open.at_rest() ? game->open : game->closed).card_steps();
      }
    }
    const bool is_one_in_fact = game || lineup.solo != V::Solo::no;
    made.as_non_player =
        as_non_player || (is_one_in_fact && made.card_steps.non_players.has(made.faction));
    return made;
  }

  // The option's steps on one line, to add to the record.
  std::string steps_of(const Option<V>& option) const {
    const bool turns_card =
        this->position->game && this->position->calendar.current == V::Card::none;
    return (turns_card ? step_text<V>(Turned<V>{option.before.calendar.current}) + "; " : "") +
           option.line();
  }

  std::string evaluator_note(const Lineup<V>& lineup) const {
    return game_queries::evaluator_note(lineup, this->edited());
  }
};

// For a turn that the card on deck could bear on.
template <class V>
std::string on_deck_note(const Calendar<V>& calendar) {
  return lacks_card_on_deck(calendar) && !starts_round(calendar.current) &&
                 could_follow(calendar, V::last_card)
             ? fmt::format(
                   "Assumes that {} is not on deck. Give that card, as in --set deck.next=7.",
                   V::round)
             : "";
}

using Examples = std::initializer_list<const char*>;

void add_examples(auto& q, Examples examples) {
  for (const char* example : examples) q.example(example);
}

}  // namespace coinsim::game_queries

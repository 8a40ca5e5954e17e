#include "coinsim/falling_sky/rules/sequence/sequence.h"

namespace coinsim::falling_sky {

Terms turn_terms(const State& state, Faction /*faction*/, bool non_player) {
  const Opening opening = state.sequence.opening;
  Terms terms{
      .verbs = all_commands | Verb::pass, .is_turn = true, .pays = true, .heeds_frost = true};
  if (opening == Opening::none || opening == Opening::command_and_special) {
    terms.verbs |= Verb::unshaded;
    if (has_shaded_half(state.calendar.current)) terms.verbs |= Verb::shaded;
  }
  if (opening == Opening::none || opening == Opening::event || non_player) {
    terms.verbs |= all_specials;
  } else {
    terms.regions = 1;
  }
  return terms;
}

void note_turn(const Action& action) {
  Sequence& sequence = action.state.sequence;
  if (action.choice() == Verb::pass) {
    sequence.passed |= action.faction;
    action.game.gain(action.faction, action.faction == Faction::romans ? 2 : 1);
    return;
  }
  if (!sequence.acted) {
    const Opening command =
        action.progress.specials ? Opening::command_and_special : Opening::command_only;
    sequence.opening = action.choice() ? Opening::event : command;
  }
  sequence.acted |= action.faction;
}

void take_turn(Game& game, Faction faction) {
  game.enter(Phase::turn, faction);
  Action action(game, faction, turn_terms(game.state, faction, !game.is_player(faction)));
  action.run();
  if (game.halted()) return;
  note_turn(action);
  if (action.choice() && action.choice() != Verb::pass) {
    execute_event(game, faction, action.choice() == Verb::shaded ? Half::shaded : Half::unshaded);
  }
}

void end_event_card(State& state) {
  state.sequence = state.sequence.for_next_card();
  state.calendar.played.set(index(std::exchange(state.calendar.current, Card::none)));
  ++state.calendar.events_played;
}

void end_winter_card(Calendar& calendar) {
  ++calendar.winters_played;
  calendar.current = Card::none;
}

// The Great Revolt has Ambiorix if the Belgae have a player to themselves, or if one player has the
// Romans and the Aedui.
void finish_set_up(Game& game) {
  State& state = game.state;
  const bool is_start = state.calendar.scenario == Scenario::great_revolt &&
                        state.calendar.cards_played() == 0 && state.sequence == Sequence{};
  const bool has_ambiorix =
      (game.is_player(Faction::belgae) && !state.arverni_with_belgae) || state.romans_with_aedui;
  if (is_start && has_ambiorix && state.leader(Faction::belgae)) {
    state.successors -= Faction::belgae;
  }
}

std::optional<Ending> play_card(Game& game) {
  State& state = game.state;
  Calendar& calendar = state.calendar;
  game.open_card();
  if (calendar.current == Card::winter) {
    if (const auto ending = winter_round(game)) {
      calendar.game_over = true;
      return ending;
    }
    end_winter_card(calendar);
  } else {
    finish_set_up(game);
    for (std::optional<Faction> faction; !game.halted() && (faction = faction_to_act(state));) {
      take_turn(game, *faction);
    }
    end_event_card(state);
  }
  return std::nullopt;
}

}  // namespace coinsim::falling_sky

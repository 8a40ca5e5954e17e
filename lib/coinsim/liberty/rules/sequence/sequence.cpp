#include "coinsim/liberty/rules/sequence/sequence.h"

#include "coinsim/liberty/rules/events/event.h"

namespace coinsim::liberty {
namespace {

bool nobody_has_acted(const State& state) {
  return !state.sequence.acted && !state.sequence.passed;
}

void play_event_card(Game& game) {
  State& state = game.state;
  if (offer_strokes(game)) return;
  while (const auto faction = faction_to_act(state)) {
    take_turn(game, *faction, turn_terms(state, *faction, game.non_players.has(*faction)));
  }
}

}  // namespace

std::optional<Faction> faction_to_act(const State& state) {
  return state.sequence.to_act(faction_order(state.calendar.current));
}

Terms turn_terms(const State& state, Faction faction, bool non_player) {
  const Opening opening = state.sequence.opening;
  Terms terms{.kind = Terms::Kind::turn, .verbs = commands_of(faction, state.treaty) | Verb::pass};
  if (opening == Opening::none || opening == Opening::command_and_special) {
    terms.verbs |= Verb::unshaded;
    if (has_shaded_half(state.calendar.current)) terms.verbs |= Verb::shaded;
  }
  if (opening == Opening::none || opening == Opening::event || non_player) {
    terms.verbs |= specials_of(faction, state.treaty);
  } else {
    terms.spaces = 1;
  }
  return terms;
}

Terms stroke_terms(const State& state, Faction faction) {
  return {.kind = Terms::Kind::stroke,
          .verbs = commands_of(faction, state.treaty) | specials_of(faction, state.treaty),
          .spaces = 1};
}

bool may_play_stroke(const State& state, Faction faction) {
  return nobody_has_acted(state) &&
         (state.brilliant_strokes & state.sequence.eligible).has(faction) &&
         state.leader_space[faction] != Space::available;
}

bool may_play_treaty(const State& state) {
  return !state.treaty && nobody_has_acted(state) && state.sequence.eligible.has(Faction::french) &&
         state.french_preparations() > state.rules.treaty_preparations;
}

// Card 109.
void play_treaty(Game& game) {
  State& state = game.state;
  game.enter(Phase::treaty, Faction::french);
  state.treaty = true;
  for (const Space space : grant(game, Faction::french, {.verbs = Verb::muster, .spaces = 1})) {
    if (state.count(Piece::french_regular, space) > 0) state.leader_space[Faction::french] = space;
  }
  game.raise_fni(1);
  for (const Piece piece : regulars) {
    const int released = std::min(3, state.count(piece, Space::unavailable));
    game.move(piece, released, Space::unavailable, Space::west_indies);
    game.place(owner_of(piece), piece, 3 - released, Space::west_indies);
  }
  game.resolve_leaders();
  state.sequence = {};
}

// Cards 105 to 108.
void play_stroke(Game& game, Faction faction) {
  game.enter(Phase::stroke, faction);
  game.state.brilliant_strokes -= faction;
  Action(game, faction, stroke_terms(game.state, faction)).run();
  game.state.sequence = {};
}

bool offer_strokes(Game& game) {
  // Each may Trump those before it, so asking in this order lets each answer them.
  game.stroke_declared = std::nullopt;
  for (const Faction faction :
       {Faction::patriots, Faction::british, Faction::french, Faction::indians}) {
    if (may_play_stroke(game.state, faction) && game.ask_whether(Topic::stroke, faction, false)) {
      game.stroke_declared = faction;
    }
  }
  if (may_play_treaty(game.state) && game.ask_whether(Topic::treaty, Faction::french, false)) {
    play_treaty(game);
  } else if (game.stroke_declared) {
    play_stroke(game, *game.stroke_declared);
  } else {
    return false;
  }
  return true;
}

void note_turn(const Action& action) {
  State& state = action.state;
  const Faction faction = action.faction;
  // 2.3.3
  if (action.choice() == Verb::pass) {
    state.sequence.passed |= faction;
    state.add_resources(faction, faction == Faction::british || faction == Faction::french ? 2 : 1);
    return;
  }
  if (!state.sequence.acted) {
    const Opening command = action.special() ? Opening::command_and_special : Opening::command_only;
    state.sequence.opening = action.choice() ? Opening::event : command;
  }
  state.sequence.acted |= faction;
}

void take_turn(Game& game, Faction faction, const Terms& terms) {
  game.enter(Phase::turn, faction);
  Action action(game, faction, terms);
  action.run();
  note_turn(action);
  if (action.choice() && action.choice() != Verb::pass) {
    execute_event(game, faction, game.state.calendar.current,
                  action.choice() == Verb::shaded ? Half::shaded : Half::unshaded);
  }
}

void end_event_card(State& state) {
  state.sequence = state.sequence.for_next_card();
  end_card(state);
}

void end_card(State& state) {
  Calendar& calendar = state.calendar;
  ++(is_winter_quarters(calendar.current) ? calendar.year : calendar.events_played);
  calendar.played.set(index(std::exchange(calendar.current, Card::none)));
}

std::optional<Ending> play_card(Game& game) {
  Calendar& calendar = game.state.calendar;
  game.open_card();
  game.leaders_moved = {};
  if (is_winter_quarters(calendar.current)) {
    if (const auto ending = winter_quarters(game)) {
      calendar.game_over = true;
      return ending;
    }
    end_card(game.state);
  } else {
    play_event_card(game);
    end_event_card(game.state);
  }
  return std::nullopt;
}

Ending play_to_end(Game& game, Deck& deck, RandomStreams streams) {
  for (;;) {
    begin_card(game, deck, streams);
    if (const auto ending = play_card(game)) return *ending;
  }
}

}  // namespace coinsim::liberty

// Internal. The Sequence of Play (2), from turning a card to the end of the game.
#pragma once

#include "coinsim/falling_sky/rules/events/event.h"
#include "coinsim/falling_sky/simulate.h"

namespace coinsim::falling_sky {

// 2.3.2: who is to act on the current Event card, if anyone.
inline std::optional<Faction> faction_to_act(const State& state) {
  return state.sequence.to_act(faction_order(state.calendar.current));
}

// 2.3.4: what that faction may do. A non-player's Commands are never Limited (8.1.2).
Terms turn_terms(const State& state, Faction faction, bool non_player);
void take_turn(Game& game, Faction faction);
// 2.3.3, 2.3.4: moves the faction's cylinder for a turn whose orders are given.
void note_turn(const Action& action);

// Each discards the current card; for an Event, after adjusting Eligibility (2.3.6).
void end_event_card(State& state);
void end_winter_card(Calendar& calendar);

// What the set-up leaves to who is playing, if the game has yet to begin.
void finish_set_up(Game& game);

// Plays what is left of the current card, Event or Winter.
std::optional<Ending> play_card(Game& game);

// 6. In a file of its own.
std::optional<Ending> winter_round(Game& game);
std::optional<Ending> victory_phase(Game& game);
// For a search in the middle of Quarters: the rest of the card, if nobody moves again.
void finish_winter(Game& game);
// 6.3.3: the Legions and Auxilia that stay for nothing, and the price of each other.
Quarters quarters_in(const State& state, Region region);

// 6.1, 7 and 8.9, in a file of their own. `is_last` for the final Winter, or after Optimates.
std::optional<Ending> victory_check(const Game& game, bool is_last);
// For a position that is marked as over.
Ending ending_of_finished(const Game& game);
// "The Belgae win at a Victory Phase.", and then how the lone player did.
std::string announcement(const Ending& ending);

}  // namespace coinsim::falling_sky

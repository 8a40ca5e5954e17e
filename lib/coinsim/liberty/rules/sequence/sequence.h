// Internal. The Sequence of Play (2), from turning a card to the end of the game.
#pragma once

#include <string>

#include "coinsim/liberty/rules/board/deck.h"
#include "coinsim/liberty/rules/commands/action.h"

namespace coinsim::liberty {

struct Ending {
  Faction winner;
  bool by_check;                   // at a Victory Check (6.1), and not by the final scoring (7.3)
  std::optional<SoloResult> solo;  // under 8.8
};

// 6.1 and 6.4.3, or 8.8 where it applies.
std::optional<Ending> victory_check(const Game& game);
Ending final_scoring(const Game& game);
// For a position that is marked as over.
Ending ending_of_finished(const Game& game);
// "The French win on final scoring.", and then how the lone player did.
std::string announcement(const Ending& ending);

// 2.3.7: Winter Quarters on deck changes places with the current card.
inline void swap_in_winter_quarters(Calendar& calendar) {
  if (is_winter_quarters(calendar.next)) std::swap(calendar.current, calendar.next);
}

// 2.3.7: makes a card current if none is, and shows the next. `draw` turns up the deck's top card.
template <class Draw>
void turn_card(Calendar& calendar, Draw draw) {
  if (calendar.current == Card::none) {
    calendar.current = calendar.next != Card::none ? calendar.next : draw();
    calendar.next = Card::none;
  }
  if (calendar.next == Card::none) calendar.next = draw();
  swap_in_winter_quarters(calendar);
}

// 2.3.2: who is to act on the current Event card, if anyone.
std::optional<Faction> faction_to_act(const State& state);

// 2.3.4: what that faction may do. A non-player's Commands are never Limited (8.1).
Terms turn_terms(const State& state, Faction faction, bool non_player);

Terms stroke_terms(const State& state, Faction faction);

// 2.3.8, 2.3.9: whether the faction could now play its Brilliant Stroke, or the French the Treaty.
bool may_play_stroke(const State& state, Faction faction);
bool may_play_treaty(const State& state);

// Either of these cancels the current card, and makes every faction Eligible.
void play_stroke(Game& game, Faction faction);
void play_treaty(Game& game);

// Lets the factions play one of them, and returns whether one did.
bool offer_strokes(Game& game);
void take_turn(Game& game, Faction faction, const Terms& terms);
// 2.3.3, 2.3.4: moves the faction's cylinder for a turn whose orders are given.
void note_turn(const Action& action);

// Discards the current card; for an Event, after adjusting Eligibility (2.3.6).
void end_card(State& state);
void end_event_card(State& state);

// Plays what is left of the current card, Event or Winter Quarters.
std::optional<Ending> play_card(Game& game);

Ending play_to_end(Game& game, Deck& deck, RandomStreams streams);

// 6. In a file of its own.
std::optional<Ending> winter_quarters(Game& game);
// 6.2.1: the spaces where a faction's units are out of supply.
SpaceSet out_of_supply(const State& state, Faction faction);
// 6.3
int earnings(const State& state, Faction faction);
// 6.3.1, less the West Indies.
int british_earnings_at_home(const State& state);

}  // namespace coinsim::liberty

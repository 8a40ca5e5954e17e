// Internal. The cards that the deck could bring, as far as the players know it (2.1, 2.3.7).
#pragma once

#include <vector>

#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

// Makes `card` current, with `following` on deck if that is known. Throws InputError if the deck
// could not have brought them.
void turn_up(State& state, Card card, Card following);

// 6.5.1: Winter Quarters needs the Event behind it.
inline bool needs_card_on_deck(const Calendar& calendar) {
  return is_winter_quarters(calendar.current);
}

// Whether the Event could be on deck behind the current card.
bool could_follow(const Calendar& calendar, Card event);

// Between cards: those that could be played next.
std::vector<Card> cards_to_come(const Calendar& calendar);

// Throws InputError for a card in `deck.banned`.
void refuse_if_banned(const Calendar& calendar, Card card);

}  // namespace coinsim::liberty

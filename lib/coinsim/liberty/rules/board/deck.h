// Internal. The draw deck, dealt at random in a way that agrees with the cards already seen.
#pragma once

#include <span>
#include <string>

#include "coinsim/chance/stream.h"
#include "coinsim/liberty/state.h"
#include "coinsim/series/clock.h"

namespace coinsim::liberty {

// 2.1: a Campaign's pile is ten Events, with a Winter Quarters card among its last five cards.
inline constexpr int pile_size = 11;
inline constexpr int first_winter_slot = 6;

// How many cards have been turned up, those now showing included.
struct Revealed {
  int events;
  int winters;

  int total() const { return events + winters; }
};
Revealed revealed(const Calendar& calendar);

// Where the next Winter Quarters that is not showing lies among the unseen cards.
series::Window next_winter(const Calendar& calendar);

// 2.1, 2.3.7: between cards, the chance that Winter Quarters is played next; during one, that it
// follows this one.
float winter_chance(const Calendar& calendar);

inline bool is_unseen(Card card, const Calendar& calendar) {
  return !calendar.played[index(card)] && card != calendar.current && card != calendar.next;
}

// Whether a deck built as 2.1 says could have brought the game to this point.
bool could_be_dealt(const Calendar& calendar);

// Why these cards cannot be left out of the deck, with those that the calendar bans; or nothing.
std::string why_not_without(const Calendar& calendar, CardSet banned);

class Deck {
 public:
  // A set-aside card takes the place of each that is `banned`, here or in the calendar. The rest of
  // the deal is the same.
  Deck(const Calendar& calendar, chance::Stream stream, CardSet banned = {});

  Card draw() { return cards_[drawn_++]; }
  // In the last Campaign: moves its Winter Quarters card to the bottom.
  struct Buried {
    Card card;
    int depth;  // the cards that lay above it
  };
  Buried bury_winter_quarters();
  std::span<const Card> cards() const { return std::span(cards_).first(size_); }

 private:
  std::array<Card, 6 * pile_size> cards_{};
  std::size_t size_ = 0;
  std::size_t drawn_ = 0;
};

}  // namespace coinsim::liberty

// Internal. What is printed at the head of each card, and the deck (2.1).
#pragma once

#include <array>
#include <span>

#include "coinsim/chance/stream.h"
#include "coinsim/falling_sky/state.h"

namespace coinsim::falling_sky {

inline constexpr std::array capability_cards{
    Card::baggage_trains, Card::ballistae,      Card::titus_labienus,  Card::balearic_slingers,
    Card::legio_x,        Card::aquitani,       Card::massed_archers,  Card::elite,
    Card::diviciacus,     Card::river_commerce, Card::convictolitavis, Card::commius,
    Card::germanic_horse, Card::winter_campaign};

constexpr int number_of(Card card) { return static_cast<int>(card); }
constexpr bool starts_round(Card card) { return card == Card::winter; }
constexpr bool is_capability(Card card, Half half) {
  return std::ranges::count(capability_cards, card) > 0 &&
         (card != Card::aquitani || half == Half::shaded);
}

// Whether it is good only for the faction that takes it.
constexpr bool has_holder(Card card, Half half) {
  return card == Card::baggage_trains ||
         (half == Half::shaded && (card == Card::ballistae || card == Card::aquitani ||
                                   card == Card::germanic_horse || card == Card::winter_campaign));
}

std::string_view title(Card card);
// On a Winter card, which has none, that of 7.1.
std::array<Faction, 4> faction_order(Card card);

// How many Winters the scenario's deck has: the most, and with the short deck.
int most_winters(Scenario scenario);
int fewest_winters(Scenario scenario);

// Where the next Winter that is not showing lies among the unseen cards.
series::Window next_winter(const Calendar& calendar);
// Whether a deck built as 2.1 says could have brought the game to this point.
bool could_be_dealt(const Calendar& calendar);
// Why these cards cannot be left out of the deck, with those that the calendar bans; or nothing.
std::string why_not_without(const Calendar& calendar, CardSet banned);

// The unseen cards, dealt at random in a way that agrees with those already seen.
class Deck {
 public:
  // A set-aside card takes the place of each that is `banned`, here or in the calendar. The rest of
  // the deal is the same.
  Deck(const Calendar& calendar, chance::Stream stream, CardSet banned = {});

  // Nothing lies beneath the last Winter.
  Card draw() { return cards_[drawn_++]; }
  std::span<const Card> cards() const {
    return {cards_.begin(), std::ranges::find(cards_, Card::none)};
  }

 private:
  std::array<Card, 78> cards_{};
  std::size_t drawn_ = 0;
};

// Frost, and the non-players, look at the next card (2.3.8). Only the last Winter has no use for
// it.
inline bool needs_card_on_deck(const Calendar& calendar) {
  return calendar.current != Card::none &&
         !(calendar.current == Card::winter && calendar.is_last_year());
}

// 2.3.7: makes a card current if none is, and shows the next. `draw` turns up the deck's top card.
void turn_card(Calendar& calendar, auto draw) {
  if (calendar.current == Card::none) {
    calendar.current = calendar.next != Card::none ? std::exchange(calendar.next, {}) : draw();
  }
  if (calendar.next == Card::none && needs_card_on_deck(calendar)) calendar.next = draw();
}

// Makes `card` current, with `following` on deck if that is known. Throws InputError if the deck
// could not have brought them.
void turn_up(State& state, Card card, Card following);
// Whether the card could be on deck behind the current one.
bool could_follow(Calendar calendar, Card card);
// Between cards: those that could be played next.
std::vector<Card> cards_to_come(const Calendar& calendar);
// Throws InputError for a card in `deck.banned`.
void refuse_if_banned(const Calendar& calendar, Card card);

}  // namespace coinsim::falling_sky

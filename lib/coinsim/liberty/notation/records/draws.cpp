#include "coinsim/liberty/notation/records/draws.h"

#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/position.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/board/deck.h"

namespace coinsim::liberty {
namespace {

// Whether the game's Event number `place`, from 0, could be this one.
bool fits_pile(const Calendar& calendar, int place, Card event) {
  const int year = std::min(80, calendar.first_year + place / (pile_size - 1));
  return !calendar.period_events || period_of(event) == period_of_year(year);
}

bool is_out(const Calendar& calendar, Card card) {
  return calendar.played[index(card)] || calendar.banned[index(card)];
}

Calendar with_current(Calendar calendar, Card card) {
  if (!is_winter_quarters(card) && calendar.next == card) calendar.next = Card::none;
  calendar.current = card;
  return calendar;
}

}  // namespace

void refuse_if_banned(const Calendar& calendar, Card card) {
  if (!calendar.banned[index(card)]) return;
  throw InputError(fmt::format("card {} is banned from this game's deck", number_of(card)));
}

void turn_up(State& state, Card card, Card following) {
  Calendar& calendar = state.calendar;
  const auto expect = [](Card showing, Card named) {
    if (showing == Card::none || named == Card::none || named == showing) return;
    throw InputError(fmt::format("2.3.7: card {} was showing, so it comes before card {}",
                                 number_of(showing), number_of(named)));
  };
  expect(calendar.next, is_winter_quarters(card) ? following : card);
  refuse_if_banned(calendar, card);
  if (calendar.played[index(card)]) {
    throw InputError(fmt::format("2.1: card {} has been played already", number_of(card)));
  }
  calendar = with_current(calendar, card);
  if (!could_be_dealt(calendar)) {
    throw InputError(is_winter_quarters(card) ? "2.1: Winter Quarters cannot come this early"
                                              : "2.1: Winter Quarters must have come by now");
  }
  if (calendar.next == Card::none) calendar.next = following;
  // A later line that names a card which cannot come is blamed when it is reached.
  if (calendar.next == card || is_out(calendar, calendar.next)) return;
  if (calendar.next != Card::none || !is_winter_quarters(card)) check_position(state);
}

bool could_follow(const Calendar& calendar, Card event) {
  const int place = calendar.events_played + int{!is_winter_quarters(calendar.current)};
  return !is_winter_quarters(event) && !is_out(calendar, event) && event != calendar.current &&
         (event == calendar.next || fits_pile(calendar, place, event));
}

std::vector<Card> cards_to_come(const Calendar& calendar) {
  std::vector<Card> cards;
  for (int number = 1; number <= number_of(Card::last_winter); ++number) {
    const Card card = card_numbered(number);
    const bool in_turn =
        is_winter_quarters(card) || card == calendar.next ||
        (calendar.next == Card::none && fits_pile(calendar, calendar.events_played, card));
    if (in_turn && !is_out(calendar, card) && could_be_dealt(with_current(calendar, card))) {
      cards.push_back(card);
    }
  }
  return cards;
}

}  // namespace coinsim::liberty

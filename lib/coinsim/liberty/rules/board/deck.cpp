#include "coinsim/liberty/rules/board/deck.h"

#include <fmt/format.h>

#include <vector>

#include "coinsim/liberty/rules/board/cards.h"

namespace coinsim::liberty {
namespace {

// Unseen cards of one kind.
class Stock {
 public:
  void add(Card card) { cards_[size_++] = card; }
  Card deal(chance::Stream& stream) {
    std::swap(cards_[stream.below(size_)], cards_[size_ - 1]);
    return cards_[--size_];
  }

 private:
  std::array<Card, index(Card::last_event)> cards_;
  int size_ = 0;
};

// 2.3.7: Winter Quarters is swapped in as soon as it shows, so a card left on deck is an Event.
int unnamed_events(const Calendar& calendar) { return calendar.next == Card::none ? 1 : 0; }

}  // namespace

Revealed revealed(const Calendar& calendar) {
  Revealed seen{calendar.events_played, calendar.winters_played()};
  for (const Card card : {calendar.current, calendar.next}) {
    if (card != Card::none) ++(is_winter_quarters(card) ? seen.winters : seen.events);
  }
  return seen;
}

float winter_chance(const Calendar& calendar) {
  if (is_winter_quarters(calendar.current)) return 1;
  const int events = calendar.events_played + int{calendar.current != Card::none} + 1;
  const int slot = events - (pile_size - 1) * calendar.winters_played();
  return slot < first_winter_slot ? 0 : 1.0F / static_cast<float>(std::max(1, pile_size - slot));
}

bool could_be_dealt(const Calendar& calendar) {
  Revealed seen = revealed(calendar);
  seen.events += unnamed_events(calendar);
  const int pile = seen.total() / pile_size;
  const int slot = seen.total() % pile_size;
  const bool winter_showing =
      is_winter_quarters(calendar.current) || is_winter_quarters(calendar.next);
  if (seen.winters == pile) return !winter_showing || slot == 0;
  return seen.winters == pile + 1 && slot > first_winter_slot;
}

Deck::Deck(const Calendar& calendar, chance::Stream stream, CardSet banned) {
  std::array<Stock, 3> events;
  Stock winters;
  const auto stock_for = [&](Period period) -> Stock& {
    return events[calendar.period_events ? index(period) : 0];
  };
  for (int number = 1; number <= number_of(Card::last_winter); ++number) {
    const Card card = card_numbered(number);
    if (!is_unseen(card, calendar)) continue;
    (is_winter_quarters(card) ? winters : stock_for(period_of(card))).add(card);
  }

  const Revealed seen = revealed(calendar);
  int slot = seen.total() % pile_size;
  int first_free = slot + unnamed_events(calendar);
  for (int pile = seen.total() / pile_size; calendar.first_year + pile <= calendar.last_year;
       ++pile, slot = first_free = 0) {
    const int earliest = std::max(first_free, first_winter_slot);
    const int winter_slot =
        pile < seen.winters ? pile_size : earliest + stream.below(pile_size - earliest);
    Stock& stock = stock_for(period_of_year(calendar.first_year + pile));
    for (; slot < pile_size; ++slot) {
      cards_[size_++] = (slot == winter_slot ? winters : stock).deal(stream);
    }
  }

  banned |= calendar.banned;
  if (banned.none()) return;
  for (Card& card : std::span(cards_).first(size_)) {
    while (banned[index(card)]) card = stock_for(period_of(card)).deal(stream);
  }
}

Deck::Buried Deck::bury_winter_quarters() {
  const auto left = std::span(cards_).first(size_).subspan(drawn_);
  const auto winter = std::ranges::find_if(left, is_winter_quarters);
  std::rotate(winter, winter + 1, left.end());
  return {left.back(), static_cast<int>(winter - left.begin())};
}

std::string why_not_without(const Calendar& calendar, CardSet banned) {
  banned |= calendar.banned;
  if (banned.none()) return {};
  if (banned[0] || (banned >> index(Card::first_winter)).any()) {
    return "only an Event, 1 to 96, can be left out";
  }
  std::array<int, 3> spare{};
  const auto stock_of = [&](Card card) {
    return calendar.period_events ? index(period_of(card)) : 0;
  };
  for (int number = 1; number <= number_of(Card::last_event); ++number) {
    const Card card = card_numbered(number);
    if (banned[number] && !is_unseen(card, calendar)) {
      return calendar.banned[number]
                 ? fmt::format("card {} is banned, so it cannot be turned up", number)
                 : fmt::format("card {} has already been turned up", number);
    }
    spare[stock_of(card)] += int{is_unseen(card, calendar) && !banned[number]};
  }
  // Every deal takes as many from each stock.
  Calendar whole = calendar;
  whole.banned.reset();
  const Deck deck(whole, chance::Stream(0, 0));
  const bool enough = std::ranges::all_of(deck.cards(), [&](Card card) {
    return is_winter_quarters(card) || --spare[stock_of(card)] >= 0;
  });
  return enough ? "" : "too few Events would be left to build the deck (2.1)";
}

series::Window next_winter(const Calendar& calendar) {
  std::vector<series::Window> piles;
  for (int pile = 0; pile <= calendar.last_year - calendar.first_year && !calendar.game_over;
       ++pile) {
    piles.push_back({pile * pile_size + first_winter_slot + 1, (pile + 1) * pile_size});
  }
  const Revealed seen = revealed(calendar);
  // A card that is on deck but not named is still among the unseen.
  return series::next_scoring(piles, seen.total(), seen.winters);
}

}  // namespace coinsim::liberty

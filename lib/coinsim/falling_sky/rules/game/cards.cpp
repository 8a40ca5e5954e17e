#include "coinsim/falling_sky/rules/game/cards.h"

#include <fmt/format.h>

#include "coinsim/error.h"

namespace coinsim::falling_sky {
namespace {

constexpr std::string_view titles[]{"",
                                    "Cicero",
                                    "Legiones XIIII et XV",
                                    "Pompey",
                                    "Circumvallation",
                                    "Gallia Togata",
                                    "Marcus Antonius",
                                    "Alaudae",
                                    "Baggage Trains",
                                    "Mons Cevenna",
                                    "Ballistae",
                                    "Numidians",
                                    "Titus Labienus",
                                    "Balearic Slingers",
                                    "Clodius Pulcher",
                                    "Legio X",
                                    "Ambacti",
                                    "Germanic Chieftains",
                                    "Rhenus Bridge",
                                    "Lucterius",
                                    "Optimates",
                                    "The Province",
                                    "Hostages",
                                    "Sacking",
                                    "Sappers",
                                    "Aquitani",
                                    "Gobannitio",
                                    "Massed Gallic Archers",
                                    "Oppida",
                                    "Suebi Mobilize",
                                    "Vercingetorix's Elite",
                                    "Cotuatus & Conconnetodumnus",
                                    "Forced Marches",
                                    "Lost Eagle",
                                    "Acco",
                                    "Gallic Shouts",
                                    "Morasses",
                                    "Boii",
                                    "Diviciacus",
                                    "River Commerce",
                                    "Alpine Tribes",
                                    "Avaricum",
                                    "Roman Wine",
                                    "Convictolitavis",
                                    "Dumnorix Loyalists",
                                    "Litaviccus",
                                    "Celtic Rites",
                                    "Chieftains' Council",
                                    "Druids",
                                    "Drought",
                                    "Shifting Loyalties",
                                    "Surus",
                                    "Assembly of Gaul",
                                    "Consuetudine",
                                    "Joined Ranks",
                                    "Commius",
                                    "Flight of Ambiorix",
                                    "Land of Mist and Mystery",
                                    "Aduatuca",
                                    "Germanic Horse",
                                    "Indutiomarus",
                                    "Catuvolcus",
                                    "War Fleet",
                                    "Winter Campaign",
                                    "Correus",
                                    "German Allegiances",
                                    "Migration",
                                    "Arduenna",
                                    "Remi Influence",
                                    "Segni & Condrusi",
                                    "Camulogenus",
                                    "Colony",
                                    "Impetuosity",
                                    "Winter"};
static_assert(std::size(titles) == index(Card::winter) + 1);

// Every order of the four factions comes on three cards in a row, as a dictionary would list them.
constexpr auto faction_orders = [] {
  std::array<std::array<Faction, 4>, 25> orders{};
  std::array order{Faction::romans, Faction::arverni, Faction::aedui, Faction::belgae};
  for (auto& next : orders) {
    next = order;
    std::ranges::next_permutation(order);
  }
  return orders;
}();

std::span<const series::Window> winter_places(const Calendar& calendar) {
  return std::span(scoring().scenarios[index(calendar.scenario)].deck).first(calendar.winters);
}

struct Seen {
  int cards;
  int winters;
};

// Those now showing included.
Seen seen_so_far(const Calendar& calendar) {
  Seen seen{calendar.cards_played(), calendar.winters_played};
  for (const Card card : {calendar.current, calendar.next}) {
    seen.cards += int{card != Card::none};
    seen.winters += int{card == Card::winter};
  }
  return seen;
}

bool is_unseen(const Calendar& calendar, Card card) {
  return !calendar.played[index(card)] && card != calendar.current && card != calendar.next;
}

int events_to_deal(const Calendar& calendar) {
  const Seen seen = seen_so_far(calendar);
  return winter_places(calendar).back().last - calendar.winters - (seen.cards - seen.winters);
}

Calendar with_current(Calendar calendar, Card card) {
  calendar.current = card;
  calendar.next = Card::none;
  return calendar;
}

bool could_come(const Calendar& calendar, Card card) {
  if (calendar.next != Card::none) return card == calendar.next;
  return !(calendar.played | calendar.banned)[index(card)] &&
         could_be_dealt(with_current(calendar, card));
}

}  // namespace

std::string_view title(Card card) { return titles[index(card)]; }

std::array<Faction, 4> faction_order(Card card) {
  return faction_orders[std::max(0, number_of(card) - 1) / 3];
}

int most_winters(Scenario scenario) { return 3 + static_cast<int>(scenario); }

int fewest_winters(Scenario scenario) {
  return most_winters(scenario) - int{scenario != Scenario::pax_gallica};
}

series::Window next_winter(const Calendar& calendar) {
  const Seen seen = seen_so_far(calendar);
  return series::next_scoring(winter_places(calendar), seen.cards, seen.winters);
}

bool could_be_dealt(const Calendar& calendar) {
  Calendar earlier = calendar;
  for (Card* showing : {&earlier.next, &earlier.current}) {
    // A Winter must itself lie within its pile.
    const Seen seen = seen_so_far(earlier);
    if (!series::could_be_seen(winter_places(calendar), seen.cards, seen.winters)) return false;
    *showing = Card::none;
  }
  return series::could_be_seen(winter_places(calendar), calendar.cards_played(),
                               calendar.winters_played);
}

std::string why_not_without(const Calendar& calendar, CardSet banned) {
  banned |= calendar.banned;
  int left = 0;
  for (int number = 1; number <= number_of(Card::last_event); ++number) {
    const auto card = static_cast<Card>(number);
    if (banned[number] && (card == calendar.current || card == calendar.next)) {
      return fmt::format("card {} is showing already", number);
    }
    left += int{!banned[number] && is_unseen(calendar, card)};
  }
  if (left >= events_to_deal(calendar)) return {};
  return fmt::format("the deck needs {} more Events, and only {} are left (2.1)",
                     events_to_deal(calendar), left);
}

Deck::Deck(const Calendar& calendar, chance::Stream stream, CardSet banned) {
  banned |= calendar.banned;
  const Seen seen = seen_so_far(calendar);
  int size = 0;
  for (int winter = seen.winters; winter < calendar.winters; ++winter) {
    const auto [first, last] = series::next_scoring(winter_places(calendar), seen.cards, winter);
    size = first + stream.below(last - first + 1);
    cards_[size - 1] = Card::winter;
  }

  std::array<Card, index(Card::last_event)> events{};
  std::size_t unseen = 0;
  for (int number = 1; number <= number_of(Card::last_event); ++number) {
    if (is_unseen(calendar, Card(number))) events[unseen++] = Card(number);
  }
  stream.shuffle(std::span(events).first(unseen));
  std::size_t dealt = 0;
  for (Card& card : std::span(cards_).first(size)) {
    if (card == Card::winter) continue;
    card = events[dealt++];
    while (banned[index(card)]) card = events[--unseen];
  }
}

void refuse_if_banned(const Calendar& calendar, Card card) {
  if (!calendar.banned[index(card)]) return;
  throw InputError(fmt::format("card {} is banned from this game's deck", number_of(card)));
}

void turn_up(State& state, Card card, Card following) {
  Calendar& calendar = state.calendar;
  if (calendar.next != Card::none && calendar.next != card) {
    throw InputError(fmt::format("2.3.7: card {} was showing, so it comes before card {}",
                                 number_of(calendar.next), number_of(card)));
  }
  for (const Card shown : {card, following}) {
    const bool is_first = calendar.current == Card::none;
    if (shown == Card::none || (!is_first && !needs_card_on_deck(calendar))) return;
    refuse_if_banned(calendar, shown);
    if (calendar.played[index(shown)] || (shown == calendar.current && shown != Card::winter)) {
      throw InputError(fmt::format("2.1: card {} has been played already", number_of(shown)));
    }
    calendar = is_first ? with_current(calendar, shown) : calendar;
    if (!is_first) calendar.next = shown;
    if (could_be_dealt(calendar)) continue;
    throw InputError(shown == Card::winter
                         ? "2.1: Winter cannot come this early"
                         : fmt::format("2.1: Winter must come before card {}", number_of(shown)));
  }
}

bool could_follow(Calendar calendar, Card card) {
  calendar.next = card;
  return !(calendar.played | calendar.banned)[index(card)] && card != calendar.current &&
         could_be_dealt(calendar);
}

std::vector<Card> cards_to_come(const Calendar& calendar) {
  std::vector<Card> cards;
  for (int number = 1; number <= number_of(Card::winter); ++number) {
    if (could_come(calendar, Card(number))) cards.push_back(Card(number));
  }
  return cards;
}

}  // namespace coinsim::falling_sky

#include "coinsim/liberty/dialogue/draw.h"

#include <fmt/core.h>

#include "coinsim/error.h"
#include "coinsim/liberty/dialogue/abbreviations.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

// A title, or else the titles that have those words.
std::vector<Card> cards_titled(const std::string& words) {
  std::vector<Card> cards;
  for (int number = 1; number <= number_of(Card::last_winter); ++number) {
    const Card card = card_numbered(number);
    const std::string slug = text::slug(title(card), '-');
    if (slug == words && !is_winter_quarters(card)) return {card};
    if (('-' + slug).find('-' + words) != std::string::npos) cards.push_back(card);
  }
  return cards;
}

Card card_named(const std::string& words) {
  if (const auto number = text::to_integer(words)) {
    if (*number >= 1 && *number <= number_of(Card::last_winter)) {
      return card_numbered(static_cast<int>(*number));
    }
    throw InputError(fmt::format("the deck has no card {}; its cards are 1 to {}", *number,
                                 number_of(Card::last_winter)));
  }
  const std::vector<Card> cards = cards_titled(words);
  if (cards.size() == 1) return cards.front();
  if (cards.empty()) throw InputError(fmt::format("no card is called {}", text::quote(words)));
  if (cards.size() > 8) {
    throw InputError(
        fmt::format("{} cards fit {}; give the number", cards.size(), text::quote(words)));
  }
  std::vector<std::string> titles(cards.size());
  std::ranges::transform(cards, titles.begin(), card_name);
  throw InputError(fmt::format("{} could be card {}", text::quote(words), text::either(titles)));
}

// Each card's number or title. A comma parts two titles, unless it is within one.
Typed card_names(std::string_view text) {
  if (const auto whole = text::slug(text, '-');
      !whole.empty() && cards_titled(whole).size() == 1 && !text::to_integer(text)) {
    return {whole};
  }
  Typed names;
  for (const std::string_view part : text::split(text, ",")) {
    bool in_title = false;
    for (const std::string& word : typed_words(part)) {
      const bool of_title = !text::to_number(word) && word != "next";
      if (std::exchange(in_title, of_title) && of_title) {
        names.back() += '-' + word;
      } else {
        names.push_back(word);
      }
    }
  }
  return names;
}

}  // namespace

std::optional<Draw> read_draw(std::string_view text, const Calendar& calendar, bool due) {
  const Typed words = typed_words(text);
  if (words.empty()) return std::nullopt;
  const bool says_card = words.front() == "card";
  const bool says_next = words.front() == "next";
  Typed names = card_names(says_card || says_next ? text::trim(text).substr(4) : text);
  if (!says_card && !says_next) {
    if (!due || (!text::to_number(names.front()) && cards_titled(names.front()).empty())) return {};
  }
  std::erase(names, "next");
  if (names.empty() || names.size() > (says_next ? 1 : 2)) {
    throw InputError("name the card, and after it the one on deck, as in \"card 56 next 84\"");
  }
  const Card first = card_named(names.front());
  if (names.size() == 2) return Draw{first, card_named(names.back())};
  const bool lacks_event = is_winter_quarters(calendar.current) && calendar.next == Card::none;
  if (says_card && !lacks_event) return Draw{first};
  if (calendar.current != Card::none) return Draw{Card::none, first};
  if (calendar.next != Card::none && calendar.next != first) return Draw{calendar.next, first};
  return says_next ? Draw{Card::none, first} : Draw{first};
}

}  // namespace coinsim::liberty

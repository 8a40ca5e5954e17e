// Internal. Cards as a person at the table names them.
#pragma once

#include "coinsim/dialogue/abbreviations.h"

namespace coinsim::dialogue {

// As they lie, before any changes places (2.3.7). Either may be unsaid.
template <class V>
struct Draw {
  typename V::Card current{};
  typename V::Card on_deck{};
};

// Each card's number or title. A comma parts two titles, unless it is within one.
template <class V>
Typed card_names(std::string_view text) {
  if (const auto whole = text::slug(text, '-');
      !whole.empty() && cards_titled<V>(whole).size() == 1 && !text::to_integer(text)) {
    return {whole};
  }
  Typed names;
  for (const std::string_view part : text::split(text, ",")) {
    bool in_title = false;
    for (const std::string& word : typed_words<V>(part)) {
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

// "card 56", "next 84", "card 56 next 84", and titles for numbers. Where a card is `due`, the words
// may be left out: "56 84". One card alone is then the new one on deck, if the current one is
// known. Returns nothing if the text is not about cards, and throws InputError if it names none.
template <class V>
std::optional<Draw<V>> read_draw(std::string_view text, const auto& calendar, bool due) {
  constexpr auto none = V::Card::none;
  const Typed words = typed_words<V>(text);
  if (words.empty()) return std::nullopt;
  const bool says_card = words.front() == "card";
  const bool says_next = words.front() == "next";
  Typed names = card_names<V>(says_card || says_next ? text::trim(text).substr(4) : text);
  if (!says_card && !says_next &&
      (!due || (!text::to_number(names.front()) && cards_titled<V>(names.front()).empty()))) {
    return std::nullopt;
  }
  std::erase(names, "next");
  if (names.empty() || names.size() > (says_next ? 1 : 2)) {
    throw InputError("name the card, and after it the one on deck, as in \"card 56 next 34\"");
  }
  const auto first = card_named<V>(names.front());
  if (names.size() == 2) return Draw<V>{first, card_named<V>(names.back())};
  if (says_card && !lacks_card_on_deck(calendar)) return Draw<V>{first};
  if (calendar.current != none) return Draw<V>{none, first};
  if (calendar.next != none && calendar.next != first) return Draw<V>{calendar.next, first};
  return says_next ? Draw<V>{none, first} : Draw<V>{first};
}

}  // namespace coinsim::dialogue

#include "coinsim/liberty/dialogue/draw.h"

#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/dialogue/abbreviations.h"
#include "coinsim/liberty/notation/positions/phrases.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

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

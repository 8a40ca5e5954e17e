// Internal. Cards as a person at the table names them.
#pragma once

#include <optional>
#include <string_view>

#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

// As they lie, before Winter Quarters changes places (2.3.7). Either may be unsaid.
struct Draw {
  Card current = Card::none;
  Card on_deck = Card::none;
};

// "card 56", "next 84", "card 56 next 84", and titles for numbers. Where a card is `due`, the words
// may be left out: "56 84". One card alone is then the new one on deck, if the current one is
// known. Returns nothing if the text is not about cards, and throws InputError if it names none.
std::optional<Draw> read_draw(std::string_view text, const Calendar& calendar, bool due);

}  // namespace coinsim::liberty

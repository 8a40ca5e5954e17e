// Internal. What `show SPACE` and `card?` answer at the prompt.
#pragma once

#include <string>

#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

// `words` are a slug. These throw InputError if they name nothing.
std::string space_text(const State& state, const std::string& words);
// With no words, the card in play and the one on deck.
std::string card_text(const State& state, const std::string& words);

}  // namespace coinsim::liberty

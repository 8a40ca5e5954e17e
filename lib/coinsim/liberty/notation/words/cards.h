// Internal. What each card does, in a sentence or two. It is a reminder, not the card's own text.
#pragma once

#include <string>
#include <string_view>

#include "coinsim/liberty/rules/board/cards.h"

namespace coinsim::liberty {

// "You" are the faction that carries out the Event. A card with one text, Winter Quarters among
// them, has only an unshaded half; for a half that is not there, the account is empty.
std::string_view summary_of(Card card, Half half = Half::unshaded);

std::string summary_of_stroke(Faction faction);
std::string_view summary_of_treaty();

}  // namespace coinsim::liberty

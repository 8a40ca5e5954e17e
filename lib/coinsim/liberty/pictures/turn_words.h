// Internal. Steps as sentences, for a reader who does not know the notation.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "coinsim/liberty/rules/game/step.h"

namespace coinsim::liberty {

// One for each faction's run of orders on that card, such as "British: Muster in Boston and
// Norfolk; Skirmish in New York." An Event is told with what it does.
std::vector<std::string> sentences_for(std::span<const Step> steps, Card card);

}  // namespace coinsim::liberty

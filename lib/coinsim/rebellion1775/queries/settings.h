// Internal. --set, for the counts of a position file.
#pragma once

#include "coinsim/query/fields/declare.h"
#include "coinsim/rebellion1775/score.h"

namespace coinsim::rebellion1775 {

// A key is [colonies.]COLONY.AREA.UNIT or fled.UNIT. Returns the Areas that had to be added.
// Throws InputError at any other key.
std::vector<std::string> apply_settings(const query::Settings& settings, Position& position);

}  // namespace coinsim::rebellion1775

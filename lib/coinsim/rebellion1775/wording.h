// Internal. The words that the queries of 1775: Rebellion share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "coinsim/query/field.h"
#include "coinsim/rebellion1775/units.h"

namespace coinsim::rebellion1775 {

inline constexpr const char* dice_help = "A TOML file of dice, in place of the assumed ones";

std::string_view title(Side side);
std::string_view title(Side side, Kind kind);
std::string_view title(Faction faction);

// "2 Continentals, 1 Patriot", or "nothing".
std::string describe(Side side, const Army& army);

// In the order of `Losses`.
std::vector<query::Word> loss_words();

// Names the assumed dice that these units roll, if there are any.
std::string assumed_dice(const Dice& dice, const Armies& armies);

}  // namespace coinsim::rebellion1775

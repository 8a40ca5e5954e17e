// Internal. The words that the queries of 1775: Rebellion share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "coinsim/query/fields/field.h"
#include "coinsim/rebellion1775/units.h"

namespace coinsim::rebellion1775 {

inline constexpr const char* dice_help = "A TOML file of dice, in place of the assumed ones";

std::string_view title(Side side);
std::string_view title(Side side, Kind kind);
std::string_view title(Faction faction);

// "Continental"
std::string_view singular(Side side, Kind kind);

// "2 Continentals, 1 Patriot", or "nothing".
std::string describe(Side side, const Army& army);

// Its faces.
std::string describe(const Die& die);

// In the order of `Losses`.
std::vector<query::Word> loss_words();

// Names the assumed dice that these units roll, and any rule assumed for them.
std::string assumptions(const Dice& dice, const Armies& armies);

// Warns of more units than the box has.
std::string excess_warning(const Armies& units);

}  // namespace coinsim::rebellion1775

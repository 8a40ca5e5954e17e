// Public. Who moves next and last in a round of 1775: Rebellion.
#pragma once

#include "coinsim/rebellion1775/units.h"

namespace coinsim::rebellion1775 {

struct TurnOdds {
  ByFaction<double> p_next{};
  ByFaction<double> p_last{};
  BySide<double> p_side_last{};
  BySide<double> p_side_last_two{};  // the side takes both of the last two turns still to come
};

// Throws InputError if every faction has moved.
TurnOdds turn_odds(const ByFaction<bool>& moved);

}  // namespace coinsim::rebellion1775

// Internal. A Battle aid: the odds by Force Level and modifier, on one sheet.
#pragma once

#include "coinsim/liberty/odds.h"
#include "coinsim/liberty/rules/board/figures.h"

namespace coinsim::liberty {

struct AidCell {
  BattleFigures figures;
  Odds odds;
};

// Row by row: down the attacker's Force and modifier, and across the defender's.
std::vector<AidCell> aid_cells(const BattleBonus& bonus);

std::string aid_text(const std::vector<AidCell>& cells);
std::string aid_page(const BattleBonus& bonus, const Rules& rules,
                     const std::vector<std::string>& notes);

}  // namespace coinsim::liberty

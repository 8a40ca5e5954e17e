// Internal. One battle fought die by die.
#pragma once

#include <optional>

#include "coinsim/chance/stream.h"
#include "coinsim/rebellion1775/battle.h"
#include "coinsim/rebellion1775/chain.h"

namespace coinsim::rebellion1775 {

struct Fight {
  std::optional<Side> winner;
  Armies left{};
  BySide<int> killed{};
  BySide<int> fled{};
  BySide<int> retreated{};
  int rounds = 0;
};

// Only a solved chain knows the best losses. Without one, `best` falls back on militia first.
Fight fight(const Battle& battle, const Chain* chain, chance::Stream& stream);

// The units that `side` gives up if the enemy's next roll scores `hits` and nobody leaves.
Army units_to_give_up(const Battle& battle, const Chain* chain, Side side, int hits);

}  // namespace coinsim::rebellion1775

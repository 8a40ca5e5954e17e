// Internal. The parts of a game in words.
#pragma once

#include <string>

#include "coinsim/rebellion1775/fight.h"
#include "coinsim/rebellion1775/game/turn.h"

namespace coinsim::rebellion1775 {

// By name, with commas between.
std::string describe(const Board& board, AreaSet areas);
std::string describe(const Deck& deck, CardSet cards);

// "a City in maine, quebec, with no enemy"
std::string describe(const Board& board, const Site& site);

// What a card of this faction does.
std::string describe(const Board& board, Faction faction, const Effect& effect);

std::string describe(const Box& box, Faction faction, const Step& step);
std::string describe(Side side, const Roll& roll);
std::string describe(const BySide<int>& score);

std::string describe_units(const Forces& forces, AreaId area);
std::string describe_battle(const Board& board, const Forces& forces, AreaId area, Side attacker);

}  // namespace coinsim::rebellion1775

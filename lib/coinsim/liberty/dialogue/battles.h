// Internal. The Battles that a game is about to fight, or could.
#pragma once

#include "coinsim/liberty/notation/records/history.h"

namespace coinsim::liberty {

struct BattleAhead {
  Space space;
  Battle battle;
};

// The Battle that has been declared, if only Activation and dice stand before its result. Whoever
// has yet to Activate is taken to choose best.
std::optional<BattleAhead> battle_ahead(const GameHistory& history);

// "wins 74.1%", for the faction to act if it takes this step and a Battle follows.
std::string battle_odds_after(const GameHistory& history, const Step& step);

// The exact odds of the Battle at hand; or else of those that the faction to act may declare; or
// else of those that the people could fight on this board.
std::string battles_on_offer(const GameHistory& history);

}  // namespace coinsim::liberty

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

// Makes both sides' choices. Turns are numbered as by `Turns`, and the choice is the roller's.
class Commanders {
 public:
  virtual ~Commanders() = default;

  // The unit to give up first, with `hits` still to take before rolling.
  virtual Kind loss(const Armies& armies, int turn, int hits) = 0;

  // Whether a unit that has rolled a Command leaves. The enemy has yet to take the roll's `hits`.
  virtual bool leaves(const Armies& armies, int turn, Kind kind, int hits) = 0;
};

Fight fight(const Battle& battle, Commanders& commanders, chance::Stream& stream);

// By the battle's tactics. Only a solved chain knows the best losses. Without one, `best` falls
// back on militia first.
Fight fight(const Battle& battle, const Chain* chain, chance::Stream& stream);

// The units that `side` gives up if the enemy's next roll scores `hits` and nobody leaves.
Army units_to_give_up(const Battle& battle, const Chain* chain, Side side, int hits);

}  // namespace coinsim::rebellion1775

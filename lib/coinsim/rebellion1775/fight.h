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

// The faces that one side's dice show, by the kind that rolled them.
struct Roll {
  ByKind<int> hits{};
  ByKind<int> flees{};
  ByKind<int> commands{};
};

// Makes both sides' choices. Turns are numbered as by `Turns`.
class BattleChoices {
 public:
  virtual ~BattleChoices() = default;

  // The roll's Flees have just left `armies`, and its Hits are still to be taken.
  virtual void rolled(Armies& armies, Side side, int turn, const Roll& roll) = 0;

  // The unit that the roller of `turn` gives up first, with `hits` still to take before rolling.
  virtual Kind loss(const Armies& armies, int turn, int hits) = 0;

  // Whether a unit of the roller that has a Command leaves, once the Hits are taken.
  virtual bool leaves(const Armies& armies, int turn, Kind kind) = 0;
};

// The attacker opens with `free_rolls` rolls in which only Hits count.
Fight fight(const Battle& battle, BattleChoices& choices, chance::Stream& stream,
            int free_rolls = 0);

// By the battle's tactics. Only a solved chain knows the best losses. Without one, `best` falls
// back on militia first.
Fight fight(const Battle& battle, const Chain* chain, chance::Stream& stream);

// The units that `side` gives up if the enemy's next roll scores `hits` and nobody leaves.
Army units_to_give_up(const Battle& battle, const Chain* chain, Side side, int hits);

}  // namespace coinsim::rebellion1775

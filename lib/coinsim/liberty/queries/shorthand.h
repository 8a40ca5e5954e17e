// Internal. One side of a Battle as a player types it: "6 regulars, 3 tories, Brant".
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "coinsim/liberty/battle.h"

namespace coinsim::liberty {

struct Shorthand {
  // "Regulars" and "Fort" could be either side's, until something else tells which.
  struct Term {
    PieceSet kinds;
    int count = 0;
  };

  std::vector<Term> terms;
  LeaderSet leaders;
  std::optional<Side> side;
};

// These throw InputError, with a suggestion for a word that they do not know.
Shorthand parse_shorthand(const std::string& text);
LeaderSet parse_leaders(const std::string& text);

// Sets the attacker, pieces and Leaders of `battle`. Unless `attacker` is given, it is the faction
// first named on the attacking side, and the British when no word tells the sides apart.
void deploy(const PerRole<Shorthand>& sides, std::optional<Faction> attacker, Battle& battle);

}  // namespace coinsim::liberty

// Internal. A Battle and its odds, in words.
#pragma once

#include <string>

#include "coinsim/liberty/odds.h"

namespace coinsim::liberty {

// "British" for the faction that attacks, and the side's name for the defence.
std::string party_name(const Battle& battle, Role role);

// Who attacks where, with what.
std::string describe_battle(const Battle& battle);

// Each term of Force Level and each modifier, with its rule.
std::string explain_battle(const Battle& battle);

// Who wins how often, the likely losses and the shift.
std::string describe_odds(const Battle& battle, const RollCounts& rolls);

// What one throw of the dice does.
std::string describe_roll(const Battle& battle, PerRole<int> rolls);

}  // namespace coinsim::liberty

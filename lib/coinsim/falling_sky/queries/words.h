// Internal. Armies as people type them, and a Battle told step by step.
#pragma once

#include "coinsim/falling_sky/battle.h"

namespace coinsim::falling_sky {

// An army whose faction and Hidden pieces may be left to be worked out.
struct TypedArmy : Army {
  std::optional<Faction> said_faction;
  std::optional<int> said_hidden;

  // As said, or as its pieces tell.
  std::optional<Faction> known_faction() const;
};

// "caesar, 6 legions, 3 auxilia", or "aedui, 4 warbands, 2 hidden warbands". Throws InputError.
TypedArmy read_army(const std::string& words);

// "the Romans"
std::string the(Faction faction);
std::string describe(const Army& army);
std::string describe(const Lost& lost);

// Who attacks whom, where and with what.
std::string heading(const Battle& battle, std::optional<Region> region);
// Each step of 3.2.4 that applies, with its sum, as the Battle is likeliest to go.
std::string explain(const Battle& battle);
// The likeliest, a line each.
std::string outcome_lines(const std::vector<Outcome>& outcomes, std::string_view attacker,
                          std::string_view defender);

}  // namespace coinsim::falling_sky

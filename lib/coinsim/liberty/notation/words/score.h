// Internal. Who leads, and how soon that may count, in words.
#pragma once

#include <string>

#include "coinsim/liberty/rules/sequence/sequence.h"
#include "coinsim/liberty/victory.h"

namespace coinsim::liberty {

// With one player a side, the side whose factions both pass the Victory Check.
std::optional<Side> side_passing(const Score& score);

// For the Victory Check: "5 more Support, 2 more Rebellion casualties", or "nothing".
std::string describe_lack(const Score& score, Faction faction);
// Each faction's margins, and who would win now.
std::string describe_victory(const Score& score, FactionSet non_players = {});
// The totals of a game that is over, and the rule that decided it if they tie.
std::string totals_text(const Score& score, const Ending& ending, FactionSet non_players);
// When Winter Quarters may come.
std::string clock_text(const Calendar& calendar);

}  // namespace coinsim::liberty

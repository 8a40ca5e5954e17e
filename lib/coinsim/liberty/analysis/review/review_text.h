// Internal. A review in words.
#pragma once

#include "coinsim/liberty/analysis/review/review.h"

namespace coinsim::liberty {

// The option's steps, which can be pasted into a record.
std::string line_of(const Option& option);
// The same, naming the faction once.
std::string short_line_of(const Option& option);
std::string luck_text(const Luck& luck);

// Those worth telling, the worst first.
std::vector<const Finding*> worst_moments(const Review& result, Faction faction);
std::string verdict_text(const Finding& finding);
// How the game went, and then a paragraph for each turning point.
std::vector<std::string> account_of(const Review& result);

// That account, the worst moments, the biggest luck, and then the accounts.
std::string review_text(const Review& result, FactionSet factions);
std::string accounts_text(const Review& result, FactionSet factions);

// What the plot writes at each finding: the worst moments, and the first after a big stroke of
// luck.
std::vector<std::string> marks_for(const Review& result, FactionSet factions);

}  // namespace coinsim::liberty

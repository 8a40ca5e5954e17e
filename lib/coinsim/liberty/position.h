// Public. Positions: the printed scenarios, and TOML files that state a game at any turn.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

// "1775", "1776", "1778" or the path of a file. Throws InputError, which names the line at fault.
State load_position(const std::string& scenario_or_path);

// The same from a file's text. `path` names it in messages, and a `base` is sought beside it.
State parse_position(std::string_view text, const std::string& path);

// Sets numbers by their keys in a position file, such as "spaces.new-york.tories". A Leader's
// number is the index of his Space, a tie order's its place among the 24 in sorted order, and yes
// is 1.
State edit_position(const State& state, const std::map<std::string, int>& numbers);

// A file that states everything, and loads to an equal State.
std::string position_text(const State& state);

// Throws InputError, with the reason, if the position breaks a rule.
void check_position(const State& state);

}  // namespace coinsim::liberty

// Public. Positions of Falling Sky: the printed scenarios, and TOML files that state a game at any
// turn.
#pragma once

#include <map>
#include <string>

#include "coinsim/falling_sky/state.h"

namespace coinsim::falling_sky {

// "great-revolt", "reconquest", "pax-gallica" or the path of a file. Throws InputError, which names
// the line at fault.
State load_position(const std::string& scenario_or_path);
// The same from a file's text. `path` names it in messages, and a `base` is sought beside it.
State parse_position(std::string_view text, const std::string& path);

// Sets numbers by their keys in a position file, such as "regions.nervii.legions". A Leader's
// number is the index of his Region, and yes is 1.
State edit_position(const State& state, const std::map<std::string, int>& numbers);
// `setting` is KEY=VALUE, with the key and value of a position file.
State adjust_position(const State& state, std::string_view setting);

// A file that states everything, and loads to an equal State.
std::string position_text(const State& state);

// Throws InputError, with the reason, if the position breaks a rule.
void check_position(const State& state);

}  // namespace coinsim::falling_sky

// Internal. One position file's changes to its base.
#pragma once

#include "coinsim/io/toml.h"
#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

inline constexpr std::array deck_keys{"first_year",    "last_year", "year",    "period_events",
                                      "events_played", "played",    "current", "next",
                                      "game_over",     "banned"};

enum class Checked : bool { no, yes };  // against the rules

// Throws one InputError, with a line for each fault of the file.
State read_position(const io::Toml& file, const State& base, Checked checked = Checked::yes);

}  // namespace coinsim::liberty

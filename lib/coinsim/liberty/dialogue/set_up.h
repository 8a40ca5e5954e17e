// Internal. The questions that start a game. Each throws InputError if the person quits.
#pragma once

#include "coinsim/io/console.h"
#include "coinsim/liberty/simulate.h"

namespace coinsim::liberty {

std::string ask_file_name(io::Console& console);
// A printed scenario, or a game in progress.
State ask_position(io::Console& console);
// Nothing stands for a person.
PerFaction<std::optional<Play>> ask_players(io::Console& console);
// Whether the people turn real cards and roll real dice.
bool ask_has_box(io::Console& console);

}  // namespace coinsim::liberty

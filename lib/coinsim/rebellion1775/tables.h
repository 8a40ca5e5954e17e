// Internal. The TOML tables that several of this game's files share.
#pragma once

#include <string>
#include <vector>

#include "coinsim/io/toml.h"
#include "coinsim/rebellion1775/score.h"

namespace coinsim::rebellion1775 {

Die read_die(const io::Toml& table);

// The units of a table, which may also have `other_keys`.
Armies read_armies(const io::Toml& table, std::vector<std::string> other_keys = {});

// The units under `colonies.COLONY.AREA`, in the file's order. An Area may also have `other_keys`.
std::vector<Colony> read_colonies(const io::Toml& table, std::vector<std::string> other_keys = {});

// All that a position file says of units. Its cards, turns and flags are for `read_start`.
Position read_position(const io::Toml& file);

}  // namespace coinsim::rebellion1775

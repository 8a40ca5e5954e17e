// Public. Reading the players' own personality traits from a TOML file.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "coinsim/live_free/trait.h"

namespace coinsim::live_free {

using Traits = std::map<std::string, Trait>;

// Throws InputError, naming the line and key.
Traits load_traits(const std::string& path);

// No name gives a trait that adds nothing. An unknown one throws InputError, naming `field`.
Trait trait_named(const Traits& traits, std::string_view name, std::string_view field);

}  // namespace coinsim::live_free

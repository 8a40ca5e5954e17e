// Internal. The hidden names that files have for a moment, on their way into place.
#pragma once

#include <filesystem>
#include <string>

namespace coinsim::io {

// A new one, in the same folder as `beside`.
std::string spare_name(const std::filesystem::path& beside);

// Removes those that a killed program left. Those of another machine stay, as it may be at work.
void remove_abandoned_spares(const std::filesystem::path& folder);

}  // namespace coinsim::io

// Internal. TOML as people type it, made into TOML as the standard has it.
#pragma once

#include <string>
#include <string_view>

namespace coinsim::io {

// Straightens curly quotes, and quotes such values as True and 05 and such keys as Québec. Lines
// keep their numbers, and strings their text.
std::string repaired_toml(std::string_view source);

}  // namespace coinsim::io

// Internal. The one place that undoes what word processors and web pages do to typed text.
#pragma once

#include <string>
#include <string_view>

namespace coinsim::text {

// With plain quotes, dashes, dots and spaces, and none of the invisible marks.
std::string tidy(std::string_view text);

// "Québec" gives "Quebec", however the accent is encoded.
std::string without_accents(std::string_view text);

bool is_ascii(std::string_view text);

}  // namespace coinsim::text

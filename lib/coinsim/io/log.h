// Internal. Diagnostics, on standard error.
#pragma once

#include <string_view>

namespace coinsim::io {

void log_note(std::string_view message);
void log_warning(std::string_view message);
void log_error(std::string_view message);

}  // namespace coinsim::io

// Internal. Diagnostics, on standard error.
#pragma once

#include <cstdint>
#include <string_view>

namespace coinsim::io {

void log_note(std::string_view message);
void log_warning(std::string_view message);
void log_error(std::string_view message);

// Sends them to `listener` instead, on whichever thread they arise. Call it before any work starts.
enum class Severity : std::uint8_t { note, warning, error };
void redirect_log(void (*listener)(Severity, std::string_view));

}  // namespace coinsim::io

#include "coinsim/io/log.h"

#include <fmt/format.h>

#include <array>

#include "coinsim/base/os.h"
#include "coinsim/text/format.h"

namespace coinsim::io {
namespace {

void log_to_stderr(Severity severity, std::string_view message) try {
  constexpr std::array words{"info", "warning", "error"};
  constexpr std::array colours{"32", "1;33", "1;31"};
  const auto at = static_cast<std::size_t>(severity);
  const std::string word = os::takes_colour(os::standard_error)
                               ? fmt::format("\033[{}m{}\033[m", colours[at], words[at])
                               : words[at];
  os::File("/dev/stderr", os::File::Mode::write, "")
      .write(fmt::format("coinsim: {}: {}\n", word, text::printable_lines(message)));
} catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): there is nowhere to say so
}

auto* log = log_to_stderr;

}  // namespace

void redirect_log(void (*listener)(Severity, std::string_view)) { log = listener; }

void log_note(std::string_view message) { log(Severity::note, message); }
void log_warning(std::string_view message) { log(Severity::warning, message); }
void log_error(std::string_view message) { log(Severity::error, message); }

}  // namespace coinsim::io

#include "coinsim/io/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include "coinsim/text/format.h"
#include "coinsim/text/terminal.h"

namespace coinsim::io {
namespace {

void log_to_stderr(Severity severity, std::string_view message) {
  using namespace spdlog::level;
  static spdlog::logger logger = [] {
    using enum spdlog::color_mode;
    const auto mode = text::takes_colour(STDERR_FILENO) ? always : never;
    spdlog::logger made("coinsim", std::make_shared<spdlog::sinks::stderr_color_sink_mt>(mode));
    made.set_pattern("%n: %^%l%$: %v");
    return made;
  }();
  const auto lines = text::printable_lines(message);
  logger.log(severity == Severity::note      ? info
             : severity == Severity::warning ? warn
                                             : err,
             spdlog::string_view_t(lines.data(), lines.size()));
}

auto* log = log_to_stderr;

}  // namespace

void redirect_log(void (*listener)(Severity, std::string_view)) { log = listener; }

void log_note(std::string_view message) { log(Severity::note, message); }
void log_warning(std::string_view message) { log(Severity::warning, message); }
void log_error(std::string_view message) { log(Severity::error, message); }

}  // namespace coinsim::io

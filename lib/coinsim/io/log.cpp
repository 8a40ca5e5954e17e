#include "coinsim/io/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include "coinsim/text/format.h"
#include "coinsim/text/terminal.h"

namespace coinsim::io {
namespace {

void log(spdlog::level::level_enum level, std::string_view message) {
  static spdlog::logger logger = [] {
    using enum spdlog::color_mode;
    const auto mode = text::takes_colour(STDERR_FILENO) ? always : never;
    spdlog::logger made("coinsim", std::make_shared<spdlog::sinks::stderr_color_sink_mt>(mode));
    made.set_pattern("%n: %^%l%$: %v");
    return made;
  }();
  const auto lines = text::printable_lines(message);
  logger.log(level, spdlog::string_view_t(lines.data(), lines.size()));
}

}  // namespace

void log_note(std::string_view message) { log(spdlog::level::info, message); }
void log_warning(std::string_view message) { log(spdlog::level::warn, message); }
void log_error(std::string_view message) { log(spdlog::level::err, message); }

}  // namespace coinsim::io

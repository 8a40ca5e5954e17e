#include "coinsim/liberty/queries/fields.h"

#include <filesystem>

#include "coinsim/io/input.h"
#include "coinsim/io/output.h"
#include "coinsim/liberty/records/replay.h"

namespace coinsim::liberty {

SharedPosition share_position(const std::string& source) {
  std::error_code unreadable;
  const bool is_scenario = source == "1775" || source == "1776" || source == "1778";
  if (is_scenario || (source != "-" && !std::filesystem::exists(source, unreadable))) {
    return std::make_shared<const GivenPosition>(GivenPosition{load_position(source)});
  }
  const std::string text = io::read_text(source);
  if (!source.ends_with(".game") && !is_record(text)) {
    // --save-position may replace the position that it started from, but never a record.
    io::allow_update(source);
    return std::make_shared<const GivenPosition>(GivenPosition{parse_position(text, source)});
  }
  const Course open = course_of(parse_record(text, source));
  const Course closed = close(open);
  return std::make_shared<const GivenPosition>(
      GivenPosition{closed.at_rest() ? closed.state_at_rest() : closed.state(),
                    GivenPosition::Game{open, closed}});
}

}  // namespace coinsim::liberty

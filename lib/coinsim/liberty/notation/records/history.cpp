#include "coinsim/liberty/notation/records/history.h"

#include "coinsim/io/log.h"
#include "coinsim/record/history_playback.h"
#include "coinsim/record/history_reading.h"
#include "coinsim/record/history_steps.h"

template class coinsim::record::GameHistory<coinsim::liberty::Volume>;

namespace coinsim::liberty {
namespace {

bool reads_as_format_1(const Record& record) {
  Heading heading = record;
  heading.format = 1;
  try {
    GameHistory(heading).read(record.entries);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

Record parse_record(std::string_view text, const std::string& path) {
  return record::parse_record<Volume>(text, path);
}

Record load_record(const std::string& path) { return record::load_record<Volume>(path); }

// A record of format 1 may need the rules as they were then.
GameHistory history_of(const Record& record) {
  GameHistory history(record);
  try {
    history.read(record.entries, record.path);
  } catch (const InputError& error) {
    if (record.format != 0 || !reads_as_format_1(record)) throw;
    throw InputError(fmt::format(
        "{}. If it was written for a release that allowed this, begin it with \"format 1\"",
        error.what()));
  }
  if (record.format != 1) return history;
  // Format 1 left out the defaults at the end of a finished game.
  GameHistory closed = history;
  closed.take_defaults();
  if (closed.ending() && !record.ends_open) history = closed;
  // Only a game that has needed the old rules goes on by them.
  if (history.old_rules_used().empty()) {
    Heading heading = record;
    heading.format = Volume::record_format;
    history.set_heading(heading);
  }
  for (const auto& [rule, card] : history.old_rules_used()) {
    io::log_warning(fmt::format("{}: card {} is played by the rule of format 1; now {}",
                                record.path, number_of(card), corrected_rules[rule]));
  }
  return history;
}

}  // namespace coinsim::liberty

#include "coinsim/liberty/records/record.h"

#include <fmt/core.h>

#include <filesystem>

#include "coinsim/error.h"
#include "coinsim/io/input.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/position.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

class RecordReader {
 public:
  RecordReader(std::string_view text, const std::string& path) : lines_(text::split(text, "\n")) {
    record_.path = path;
  }

  Record read() {
    for (; at_ < lines_.size(); ++at_) {
      try {
        if (!read_heading()) read_steps(lines_[at_], at_ + 1, speaker_, record_.entries);
        if (!has_position_ && !record_.entries.empty()) throw InputError(no_position);
      } catch (const InputError& error) {
        // A fault within the position already names its own line.
        if (std::string_view(error.what()).starts_with(record_.path + ':')) throw;
        throw InputError(fmt::format("{}:{}: {}", record_.path, at_ + 1, error.what()));
      }
    }
    if (!has_position_) throw InputError(fmt::format("{}: {}", record_.path, no_position));
    return std::move(record_);
  }

 private:
  static constexpr const char* no_position =
      "a record starts with its position, as in \"position 1776\"";

  bool read_heading() {
    const std::string_view line = text::trim(lines_[at_].substr(0, lines_[at_].find('#')));
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    const std::string_view value = text::trim(line.substr(word.size()));
    if (same_word(word, "format")) {
      check_format(value);
    } else if (same_word(word, "position")) {
      read_position(value);
    } else if (same_word(word, "non-players")) {
      record_.non_players |= read_factions(value);
    } else if (same_word(word, "solo")) {
      record_.solo = same_word(value, "hard") ? Solo::hard
                     : same_word(value, "no") ? Solo::no
                                              : Solo::yes;
    } else {
      return false;
    }
    if (!record_.entries.empty()) {
      throw InputError(fmt::format("{} must come before the first card", word));
    }
    return true;
  }

  static void check_format(std::string_view value) {
    const auto format = text::to_integer(value);
    if (!format || *format < 1) {
      throw InputError(fmt::format("write the format as \"format {}\"", record_format));
    }
    if (*format > record_format) {
      throw InputError(
          fmt::format("format {} is from a newer coinsim; this one reads up to format {}", *format,
                      record_format));
    }
  }

  void read_position(std::string_view value) {
    if (std::exchange(has_position_, true)) throw InputError("the position is given twice");
    if (value.empty()) throw InputError(no_position);
    if (value != "{") {
      const auto beside = std::filesystem::path(record_.path).parent_path() / value;
      record_.start = load_position(text::to_integer(value) ? std::string(value) : beside.string());
      return;
    }
    // Blank lines keep the TOML's line numbers those of the record.
    std::string toml(at_ + 1, '\n');
    const std::size_t opened = at_;
    for (++at_; at_ < lines_.size() && lines_[at_] != "}"; ++at_) (toml += lines_[at_]) += '\n';
    if (at_ == lines_.size()) {
      at_ = opened;
      throw InputError("no line with only } closes this position");
    }
    record_.start = parse_position(toml, record_.path);
  }

  std::vector<std::string_view> lines_;
  std::size_t at_ = 0;
  Record record_;
  bool has_position_ = false;
  std::optional<Faction> speaker_;
};

}  // namespace

Record load_record(const std::string& path) { return parse_record(io::read_text(path), path); }

Record parse_record(std::string_view text, const std::string& path) {
  return RecordReader(text, path).read();
}

}  // namespace coinsim::liberty

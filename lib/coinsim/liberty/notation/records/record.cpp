#include "coinsim/liberty/notation/records/record.h"

#include <fmt/format.h>

#include <charconv>
#include <filesystem>

#include "coinsim/error.h"
#include "coinsim/io/input.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/position.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/tidy.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

std::size_t choice_of(std::string_view value, const std::vector<std::string>& words) {
  const auto found =
      std::ranges::find_if(words, [=](const auto& word) { return same_word(word, value); });
  if (found != words.end()) return found - words.begin();
  throw InputError(
      fmt::format("{} has no meaning here{}", text::quote(value), text::suggest(value, words)));
}

class RecordReader {
 public:
  RecordReader(std::string_view text, const std::string& path)
      : text_(text::tidy(text)), lines_(text::split(text_, "\n")) {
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
    try {
      solo_rule(record_.solo, record_.non_players);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", record_.path, error.what()));
    }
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
      record_.format = read_format(value);
    } else if (same_word(word, "position")) {
      read_position(value);
    } else if (same_word(word, "non-players")) {
      record_.non_players |= read_factions(value);
    } else if (same_word(word, "solo")) {
      record_.solo = read_solo(value);
    } else if (same_word(word, "ends")) {
      record_.ends_open = choice_of(value, {"closed", "open"}) == 1;
    } else if (same_word(word, "plays")) {
      read_player(value);
    } else if (same_word(word, "seed")) {
      record_.seed = read_seed(value);
    } else if (same_word(word, "dealt")) {
      for (const std::string_view what : text::words_of(value, " \t,")) {
        (choice_of(what, {"cards", "dice"}) == 0 ? record_.deals_cards : record_.rolls_dice) = true;
      }
    } else {
      return false;
    }
    if (!record_.entries.empty()) {
      throw InputError(fmt::format("{} must come before the first card", word));
    }
    return true;
  }

  static std::uint64_t read_seed(std::string_view value) {
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), seed);
    if (error != std::errc{} || end != value.data() + value.size()) {
      throw InputError("a seed is a whole number, 0 or more");
    }
    return seed;
  }

  void read_player(std::string_view value) {
    const std::string_view who = value.substr(0, value.find_first_of(" \t"));
    const auto faction = static_cast<Faction>(choice_of(who, names_of(all_factions)));
    std::vector<std::string> words(names<Play>().begin(), names<Play>().end());
    words.emplace_back("human");
    const std::size_t player = choice_of(text::trim(value.substr(who.size())), words);
    if (player + 1 == words.size()) {
      record_.by_hand |= faction;
    } else {
      record_.players[faction] = static_cast<Play>(player);
    }
  }

  static int read_format(std::string_view value) {
    const auto format = text::to_integer(value);
    if (!format || *format < 1) {
      throw InputError(fmt::format("write the format as \"format {}\"", record_format));
    }
    if (*format > record_format) {
      throw InputError(
          fmt::format("format {} is from a newer coinsim; this one reads up to format {}", *format,
                      record_format));
    }
    return static_cast<int>(*format);
  }

  void read_position(std::string_view value) {
    if (std::exchange(has_position_, true)) throw InputError("the position is given twice");
    if (value.empty()) throw InputError(no_position);
    if (value != "{") {
      if (value.size() > 2 && value.front() == value.back() &&
          (value.front() == '"' || value.front() == '\'')) {
        value = value.substr(1, value.size() - 2);
      }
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

  std::string text_;
  std::vector<std::string_view> lines_;
  std::size_t at_ = 0;
  Record record_;
  bool has_position_ = false;
  std::optional<Faction> speaker_;
};

}  // namespace

std::vector<std::string> solo_words() { return {"no", "yes", "hard"}; }

Solo read_solo(std::string_view word) { return static_cast<Solo>(choice_of(word, solo_words())); }

bool is_record(std::string_view text) {
  return std::ranges::any_of(text::split(text, "\n"), [](std::string_view line) {
    return same_word(line.substr(0, line.find_first_of(" \t")), "position");
  });
}

Record load_record(const std::string& path) { return parse_record(io::read_text(path), path); }

Record parse_record(std::string_view text, const std::string& path) {
  return RecordReader(text, path).read();
}

}  // namespace coinsim::liberty

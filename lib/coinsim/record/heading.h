// Internal. Reading .game files.
#pragma once

#include <charconv>
#include <filesystem>
#include <utility>

#include "coinsim/io/input.h"
#include "coinsim/record/notation.h"
#include "coinsim/record/play.h"
#include "coinsim/text/tidy.h"

namespace coinsim::record {

// What a record says before its first step.
template <class V>
struct Heading {
  template <class Value>
  using PerFaction = typename V::template PerFaction<Value>;

  int format = 0;  // 0 if it names none; it is then held to today's rules
  typename V::State start;
  typename V::FactionSet non_players;
  typename V::Solo solo{};
  bool ends_open = false;  // no default follows the last step

  // How a Session goes on with it.
  PerFaction<std::optional<Play>> players;  // beside the non-players; or a person
  typename V::FactionSet by_hand;           // non-players whose steps a person gives
  std::optional<std::uint64_t> seed;
  bool deals_cards = false;
  bool rolls_dice = false;
  typename V::Evaluator evaluator;  // no file keeps these two
  PerFaction<std::optional<typename V::Evaluator>> seat_evaluators;

  bool has_old_rules() const { return format > 0 && format < V::record_format; }
};

template <class V>
struct Record : Heading<V> {
  std::string path;
  std::vector<Entry<V>> entries;
};

// Whether a file's text is a record, and not a position.
bool is_record(std::string_view text);

// The game that a record or a position says it is of, such as "falling-sky"; or nothing.
std::string game_named_in(std::string_view text);
// Throws InputError unless that game is the one that is `wanted`.
void check_game(std::string_view named, std::string_view wanted, const std::string& path);

// These throw InputError.
std::size_t choice_of(std::string_view value, std::span<const std::string_view> words);
std::uint64_t read_seed(std::string_view value);
int read_format(std::string_view value, int newest);

template <class Enum>
Enum read_choice(std::string_view word) {
  return static_cast<Enum>(choice_of(word, text::names<Enum>()));
}

// Throws InputError unless the game has this built-in player.
template <class V>
Play check_player(Play player) {
  if (V::players.has(player)) return player;
  throw InputError(fmt::format("{} has no player `{}`; use {}", V::game_title, name(player),
                               text::either(text::names_of(V::players))));
}

template <class V>
class RecordReader {
 public:
  RecordReader(std::string_view text, const std::string& path)
      : text_(text::tidy(text)), lines_(text::split(text_, "\n")) {
    record_.path = path;
  }

  Record<V> read() {
    check_game(game_named_in(text_), V::game_word, record_.path);
    for (; at_ < lines_.size(); ++at_) {
      try {
        if (!read_heading()) steps_.read(lines_[at_], at_ + 1);
        if (!has_position_ && !steps_.entries.empty()) throw InputError(no_position());
      } catch (const InputError& error) {
        // A fault within the position already names its own line.
        if (std::string_view(error.what()).starts_with(record_.path + ':')) throw;
        throw InputError(fmt::format("{}:{}: {}", record_.path, at_ + 1, error.what()));
      }
    }
    if (!has_position_) throw InputError(fmt::format("{}: {}", record_.path, no_position()));
    try {
      solo_rule(record_.solo, record_.non_players);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", record_.path, error.what()));
    }
    record_.entries = std::move(steps_.entries);
    return std::move(record_);
  }

 private:
  static std::string no_position() {
    return fmt::format("a record starts with its position, as in \"position {}\"", V::scenarios[1]);
  }

  bool read_heading() {
    using text::same_word;
    const std::string_view line = text::trim(lines_[at_].substr(0, lines_[at_].find('#')));
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    const std::string_view value = text::trim(line.substr(word.size()));
    if (same_word(word, "format")) {
      record_.format = read_format(value, V::record_format);
    } else if (same_word(word, "position")) {
      read_position(value);
    } else if (same_word(word, "non-players")) {
      record_.non_players |= read_factions<V>(value);
    } else if (same_word(word, "solo")) {
      record_.solo = read_choice<typename V::Solo>(value);
    } else if (same_word(word, "ends")) {
      record_.ends_open = choice_of(value, std::array<std::string_view, 2>{"closed", "open"}) == 1;
    } else if (same_word(word, "plays")) {
      read_player(value);
    } else if (same_word(word, "seed")) {
      record_.seed = read_seed(value);
    } else if (same_word(word, "dealt")) {
      for (const std::string_view what : text::words_of(value, " \t,")) {
        const bool is_dice = choice_of(what, std::array<std::string_view, 2>{"cards", "dice"}) == 1;
        (is_dice ? record_.rolls_dice : record_.deals_cards) = true;
      }
    } else if (!same_word(word, "game")) {
      return false;
    }
    if (!steps_.entries.empty()) {
      throw InputError(fmt::format("{} must come before the first card", word));
    }
    return true;
  }

  void read_player(std::string_view value) {
    const std::string_view who = value.substr(0, value.find_first_of(" \t"));
    const auto faction = static_cast<typename V::Faction>(
        choice_of(who, text::names<typename V::Faction>().first(V::seats.size())));
    std::vector<std::string_view> words(text::names<Play>().begin(), text::names<Play>().end());
    words.emplace_back("human");
    const std::size_t player = choice_of(text::trim(value.substr(who.size())), words);
    if (player + 1 == words.size()) {
      record_.by_hand |= faction;
    } else {
      record_.players[faction] = check_player<V>(static_cast<Play>(player));
    }
  }

  void read_position(std::string_view value) {
    if (std::exchange(has_position_, true)) throw InputError("the position is given twice");
    if (value.empty()) throw InputError(no_position());
    if (value != "{") {
      if (value.size() > 2 && value.front() == value.back() &&
          (value.front() == '"' || value.front() == '\'')) {
        value = value.substr(1, value.size() - 2);
      }
      const auto beside = std::filesystem::path(record_.path).parent_path() / value;
      const bool is_scenario = std::ranges::count(V::scenarios, value) > 0;
      record_.start = V::Notation::load(is_scenario ? std::string(value) : beside.string());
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
    record_.start = V::Notation::parse(toml, record_.path);
  }

  std::string text_;
  std::vector<std::string_view> lines_;
  std::size_t at_ = 0;
  Record<V> record_;
  bool has_position_ = false;
  StepReader<V> steps_;
};

// These throw InputError, which names the line. A position's path is taken from the record's
// folder.
template <class V>
Record<V> parse_record(std::string_view text, const std::string& path) {
  return RecordReader<V>(text, path).read();
}
template <class V>
Record<V> load_record(const std::string& path) {
  return parse_record<V>(io::read_text(path), path);
}

}  // namespace coinsim::record

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "coinsim/error.h"
#include "coinsim/io/input.h"
#include "coinsim/io/toml.h"
#include "coinsim/liberty/notation/positions/adjust.h"
#include "coinsim/liberty/notation/positions/keys.h"
#include "coinsim/liberty/notation/positions/phrases.h"
#include "coinsim/liberty/notation/positions/reader.h"
#include "coinsim/liberty/notation/positions/rule_keys.h"
#include "coinsim/liberty/position.h"
#include "coinsim/record/heading.h"
#include "coinsim/text/format.h"
#include "coinsim/text/numbers.h"

namespace coinsim::liberty {
namespace {

using io::Toml;

constexpr int most_bases = 16;

constexpr std::pair<std::string_view, std::string_view> scenarios[]{{
                                                                        "1775",
#include "scenarios/1775.toml.inc"
                                                                    },
                                                                    {
                                                                        "1776",
#include "scenarios/1776.toml.inc"
                                                                    },
                                                                    {
                                                                        "1778",
#include "scenarios/1778.toml.inc"
                                                                    }};

State load(const std::string& name, const std::filesystem::path& folder, int depth);

State parse(std::string_view text, const std::string& path, int depth) {
  const Toml file = Toml::parse(text, path);
  record::check_game(record::game_named_in(text), "", path);
  file.check_format(position_format);
  const Toml* base = file.find("base");
  if (base == nullptr) {
    if (file.find("spaces") == nullptr) {
      file.fail("a position needs a base, such as \"1776\", or its [spaces]");
    }
    return read_position(file, empty_board());
  }
  if (depth == most_bases) {
    base->fail(fmt::format("more than {} bases in a chain; do they form a loop?", most_bases));
  }
  return read_position(file,
                       load(base->text(), std::filesystem::path(path).parent_path(), depth + 1));
}

State load(const std::string& name, const std::filesystem::path& folder, int depth) {
  for (const auto& [year, text] : scenarios) {
    if (name == year) return parse(text, name, depth);
  }
  const std::string path = name == "-" ? name : (folder / name).string();
  std::error_code unreadable;
  if (name != "-" && !std::filesystem::exists(path, unreadable)) {
    throw InputError(
        fmt::format("{} is neither a file nor a scenario; check its spelling and its folder. The "
                    "scenarios are 1775, 1776 and 1778",
                    text::quote(path)));
  }
  return parse(io::read_text(path, Toml::max_bytes), path, depth);
}

// TOML would want quotes around the middle of spaces.New York.tories.
std::string without_blanks(std::string key) {
  std::ranges::replace(key, ' ', '-');
  return key;
}

bool holds_list(std::string_view key) {
  return key == "brilliant_strokes" || key == "deck.played" || key == "deck.banned" ||
         key == "rules.tie_order" ||
         (key.starts_with("sequence.") && !key.ends_with("first_action"));
}

}  // namespace

State load_position(const std::string& scenario_or_path) { return load(scenario_or_path, {}, 0); }

State parse_position(std::string_view text, const std::string& path) {
  return parse(text, path, 0);
}

State restore_position(std::string_view text) {
  const Toml file = Toml::parse(text, "position");
  file.check_format(position_format);
  file.at("spaces");
  return read_position(file, empty_board(), Checked::no);
}

void check_number_key(std::string_view key) {
  std::vector<std::string> keys = number_keys();
  keys.insert(keys.end(), {"cbc", "crc", "treaty"});
  for (const char* own : deck_keys) keys.push_back(fmt::format("deck.{}", own));
  for (const auto& [own, member] : sequence_keys) keys.push_back(fmt::format("sequence.{}", own));
  keys.emplace_back("sequence.first_action");
  for (const Piece piece : kept_in(Space::available)) {
    keys.push_back(fmt::format("available.{}", name(piece)));
  }

  // A part at a time, so that the message names the part that is wrong.
  const auto refuse = [&](std::string_view why) {
    throw InputError(fmt::format("set: {}: {}", text::printable(key, 60), why));
  };
  std::string table;
  for (const std::string_view typed : text::split(key, ".")) {
    std::vector<std::string> parts;
    for (const std::string& known : keys) {
      if (!known.starts_with(table)) continue;
      const auto part = known.substr(table.size(), known.find('.', table.size()) - table.size());
      if (std::ranges::count(parts, part) == 0) parts.push_back(part);
    }
    std::string word = text::slug(typed);
    std::erase_if(word, [](char c) { return c == '"' || c == '\''; });
    if (const auto space = named<Space>(word)) word = text::slug(name(*space));
    const auto found = std::ranges::find(parts, word, [](const auto& p) { return text::slug(p); });
    if (found == parts.end()) refuse("unknown key" + text::suggest(typed, parts));
    table += *found + '.';
  }
  table.pop_back();
  if (std::ranges::count(keys, table) == 0) refuse("this is a table; add one of its keys");
  if ((holds_list(table) && table != "rules.tie_order") || table.starts_with("sequence.")) {
    refuse("this is not a number; give it in a position file");
  }
}

State adjust_position(const State& state, std::string_view setting) {
  const auto parts = text::split(setting, "=");
  if (parts.size() != 2 || parts[0].empty() || parts[1].empty()) {
    throw InputError("adjust: write KEY=VALUE, as in spaces.boston.tories=2");
  }
  // People leave the quotes off words, and the brackets off lists.
  const auto as_toml = [](std::string_view word) {
    const bool is_bare = !word.empty() && word.front() != '"' && word != "true" &&
                         word != "false" && !text::to_integer(word);
    return is_bare ? fmt::format("\"{}\"", word) : std::string(word);
  };
  std::string value = as_toml(parts[1]);
  if (holds_list(text::slug(parts[0])) && parts[1].starts_with("[\"")) {
    value = parts[1];
  } else if (holds_list(text::slug(parts[0]))) {
    std::vector<std::string> items;
    for (const std::string_view part : text::words_of(parts[1], "[],+")) {
      const bool is_title = cards_titled(text::slug(part, '-')).size() == 1 &&
                            text::slug(parts[0]).starts_with("deck.");
      for (const std::string_view item : text::words_of(part, is_title ? "" : " ")) {
        if (item != "none") items.push_back(as_toml(item));
      }
    }
    value = fmt::format("[{}]", text::join(items));
  }
  // A space needs no "spaces." before it.
  std::string key(parts[0]);
  if (value.starts_with('"') && key.find('.') == std::string::npos &&
      !spaces_meant(text::slug(key, '-')).empty()) {
    key = "spaces." + text::slug(key, '-');
  }
  return read_position(Toml::parse(fmt::format("{} = {}", without_blanks(key), value), "adjust"),
                       state);
}

State edit_position(const State& state, const std::map<std::string, int>& numbers) {
  if (numbers.empty()) return state;
  std::string text;
  for (const auto& [key, number] : numbers) {
    std::string value = std::to_string(number);
    if (names_leader(key) && number >= 0 && number <= int(index(Space::available))) {
      value = fmt::format("\"{}\"", name(static_cast<Space>(number)));
    } else if (names_tie_order(key) && number >= 0 && number < std::ssize(tie_orders())) {
      value = tie_order_text(tie_orders()[number]);
    }
    text += fmt::format("{} = {}\n", without_blanks(key), value);
  }
  return read_position(Toml::parse(text, "set"), state);
}

}  // namespace coinsim::liberty

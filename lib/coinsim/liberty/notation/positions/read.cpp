#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "coinsim/error.h"
#include "coinsim/io/input.h"
#include "coinsim/io/log.h"
#include "coinsim/io/toml.h"
#include "coinsim/liberty/notation/positions/adjust.h"
#include "coinsim/liberty/notation/positions/keys.h"
#include "coinsim/liberty/notation/positions/rule_keys.h"
#include "coinsim/liberty/position.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/format.h"
#include "coinsim/text/numbers.h"

namespace coinsim::liberty {
namespace {

using io::Toml;

constexpr int most_bases = 16;

constexpr std::array deck_keys{"first_year", "last_year", "year", "period_events", "events_played",
                               "played",     "current",   "next", "game_over"};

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

// The member of `set` that an entry's key names.
template <class Enum, class Word>
Enum key_among(const Toml& entry, EnumSet<Enum, Word> set) {
  const auto found = named<Enum>(entry.key());
  if (!found || !set.has(*found)) {
    entry.fail("unknown key" + text::suggest(entry.key(), names_of(set)));
  }
  return *found;
}

// One file's changes to a position.
class PositionReader {
 public:
  PositionReader(const Toml& file, const State& base) : file_(file), state_(base) {}

  State read() {
    if (const Toml* value = file_.find("treaty")) state_.treaty = value->yes_no();
    if (const Toml* value = file_.find("cbc")) state_.cbc = value->integer(0, most_casualties);
    if (const Toml* value = file_.find("crc")) state_.crc = value->integer(0, most_casualties);
    if (const Toml* value = file_.find("brilliant_strokes")) {
      state_.brilliant_strokes = factions(*value);
    }
    if (const Toml* table = file_.find("rules")) read_rules(*table);
    if (const Toml* table = file_.find("deck")) read_deck(*table);
    if (const Toml* table = file_.find("sequence")) read_sequence(*table);
    for (const Toml& entry : entries("resources")) {
      state_.resources[key_among(entry, all_factions)] = entry.integer(0, max_resources);
    }
    read_board();
    read_leaders();
    return state_;
  }

 private:
  std::span<const Toml> entries(std::string_view table) const {
    const Toml* found = file_.find(table);
    return found != nullptr ? found->entries() : std::span<const Toml>{};
  }

  static FactionSet factions(const Toml& list) {
    FactionSet set;
    for (const Toml& item : list.items()) {
      set |= static_cast<Faction>(item.choice(names_of(all_factions)));
    }
    return set;
  }

  static Card card(const Toml& value, int least = 0) {
    return card_numbered(value.integer(least, number_of(Card::last_winter)));
  }

  void read_rules(const Toml& table) {
    std::vector<std::string> keys = rule_keys();
    keys.emplace_back("handicap");
    table.allow_only(keys);
    if (const Toml* handicaps = table.find("handicap")) {
      for (const Toml& entry : handicaps->entries()) {
        state_.rules.handicap[key_among(entry, all_factions)] =
            entry.integer(-most_handicap, most_handicap);
      }
    }
    if (const Toml* list = table.find("tie_order")) {
      if (list->items().size() != 4 || factions(*list) != all_factions)
        list->fail("name each of the four factions once, first to last");
      for (std::size_t place = 0; const Toml& item : list->items()) {
        state_.rules.tie_order[place++] = static_cast<Faction>(item.choice(names_of(all_factions)));
      }
    }
    for (const auto& [key, member, least, most] : number_rules) {
      if (const Toml* value = table.find(key)) state_.rules.*member = value->integer(least, most);
    }
    for (const auto& [key, member] : yes_no_rules) {
      if (const Toml* value = table.find(key)) state_.rules.*member = value->yes_no();
    }
  }

  void read_deck(const Toml& table) {
    table.allow_only({deck_keys.begin(), deck_keys.end()});
    Calendar& calendar = state_.calendar;
    const auto year = [](const Toml& value) { return value.integer(1775, 1780) - century; };
    if (const Toml* value = table.find("first_year")) {
      calendar.year = calendar.first_year = year(*value);
    }
    if (const Toml* value = table.find("last_year")) calendar.last_year = year(*value);
    if (const Toml* list = table.find("played")) {
      calendar.played.reset();
      calendar.events_played = 0;
      calendar.year = calendar.first_year;
      for (const Toml& item : list->items()) {
        const Card played = card(item, 1);
        if (calendar.played[index(played)]) {
          item.fail(fmt::format("card {} is listed twice", number_of(played)));
        }
        calendar.played.set(index(played));
        ++(is_winter_quarters(played) ? calendar.year : calendar.events_played);
      }
    }
    if (const Toml* value = table.find("year")) calendar.year = year(*value);
    if (const Toml* value = table.find("events_played")) {
      calendar.events_played = value->integer(0, 60);
    }
    if (const Toml* value = table.find("current")) calendar.current = card(*value);
    if (const Toml* value = table.find("next")) calendar.next = card(*value);
    if (const Toml* value = table.find("period_events")) calendar.period_events = value->yes_no();
    if (const Toml* value = table.find("game_over")) calendar.game_over = value->yes_no();
  }

  void read_sequence(const Toml& table) {
    std::vector<std::string> keys{"first_action"};
    for (const auto& [key, member] : sequence_keys) {
      keys.emplace_back(key);
      if (const Toml* list = table.find(key)) state_.sequence.*member = factions(*list);
    }
    table.allow_only(keys);
    if (const Toml* value = table.find("first_action")) {
      state_.sequence.opening = static_cast<Opening>(value->choice(opening_words));
    }
  }

  void read_pieces(const Toml& table, Space space, PieceSet kinds,
                   std::vector<std::string> keys = {}) {
    for (const Piece piece : kinds) {
      keys.emplace_back(name(piece));
      if (const Toml* value = table.find(name(piece))) {
        state_.pieces[piece][space] = value->integer(0, pool[piece]);
      }
    }
    table.allow_only(keys);
  }

  void read_space(const Toml& table, Space space) {
    read_pieces(table, space, all_pieces, {"support", "propaganda", "raids", squadron_key(space)});
    if (const Toml* value = table.find("support")) state_.levels[space] = value->integer(-2, 2);
    if (const Toml* value = table.find("propaganda")) {
      state_.propaganda[space] = value->integer(0, marker_pool);
    }
    if (const Toml* value = table.find("raids")) {
      state_.raids[space] = value->integer(0, marker_pool);
    }
    if (const Toml* value = table.find(squadron_key(space))) {
      state_.squadrons[space] = value->integer(0, squadron_pool);
      west_indies_stated_ |= space == Space::west_indies;
    }
  }

  // What a file adds comes from Available, and a Blockade from the West Indies.
  void read_board() {
    const int fni = state_.fni();
    SpaceSet seen;
    for (const Toml& table : entries("spaces")) {
      const Space space = key_among(table, all_spaces);
      if (seen.has(space)) table.fail("this space is given twice");
      seen |= space;
      read_space(table, space);
    }
    for (const Space box : {Space::unavailable, Space::casualties}) {
      if (const Toml* table = file_.find(name(box))) read_pieces(*table, box, kept_in(box));
    }
    auto& at_anchor = state_.squadrons[Space::west_indies];
    if (!west_indies_stated_) at_anchor = std::max(0, at_anchor + fni - state_.fni());
    state_.squadrons[Space::unavailable] = squadron_pool - state_.squadrons.sum(all_spaces);

    for (const Piece piece : kept_in(Space::available)) {
      int used = 0;
      for (const Space space : all_spaces | (boxes - Space::available)) {
        used += state_.count(either_way_up(piece), space);
      }
      if (used > pool[piece]) {
        throw InputError(fmt::format("{}: {}: the position holds {}, and the game has {}",
                                     file_.place(), name(piece), used, pool[piece]));
      }
      state_.pieces[piece][Space::available] = pool[piece] - used;
    }
    // Available is never set, but a file may count it as a check on its typing.
    for (const Toml& entry : entries("available")) {
      const Piece piece = key_among(entry, kept_in(Space::available));
      if (entry.integer(0, pool[piece]) != state_.available(piece)) {
        entry.fail(fmt::format("the rest of the position leaves {}", state_.available(piece)));
      }
    }
  }

  void read_leaders() {
    FactionSet stated;
    const SpaceSet places = all_spaces | Space::available;
    for (const Toml& entry : entries("leaders")) {
      const Leader leader = key_among(entry, LeaderSet::range(Leader::gage, Leader::lauzun));
      const Faction faction = faction_of(leader);
      if (stated.has(faction)) {
        entry.fail(fmt::format("the {} have one Leader at a time (1.10)", title(faction)));
      }
      stated |= faction;
      state_.leader[faction] = leader;
      state_.leader_space[faction] = static_cast<Space>(entry.choice(names_of(places)));
    }
    for (const Faction faction : all_factions - stated) {
      Space& space = state_.leader_space[faction];
      if (space == Space::available || state_.count(pieces_of(faction), space) > 0) continue;
      io::log_note(fmt::format("{} is left alone in {}, and goes to Available (1.10)",
                               title(state_.leader[faction]), title(space)));
      space = Space::available;
    }
  }

  const Toml& file_;
  State state_;
  bool west_indies_stated_ = false;
};

State load(const std::string& name, const std::filesystem::path& folder, int depth);

State changed(const Toml& file, const State& base, const std::string& path) {
  file.allow_only({"format", "base", "treaty", "cbc", "crc", "brilliant_strokes", "rules", "deck",
                   "sequence", "resources", "leaders", "available", "unavailable", "casualties",
                   "spaces"});
  const State state = PositionReader(file, base).read();
  try {
    check_position(state);
  } catch (const InputError& error) {
    throw InputError(path + ": " + error.what());
  }
  return state;
}

State parse(std::string_view text, const std::string& path, int depth) {
  const Toml file = Toml::parse(text, path);
  file.check_format(position_format);
  const Toml* base = file.find("base");
  if (base == nullptr) {
    if (file.find("spaces") == nullptr) {
      file.fail("a position needs a base, such as \"1776\", or its [spaces]");
    }
    return changed(file, empty_board(), path);
  }
  if (depth == most_bases) {
    base->fail(fmt::format("more than {} bases in a chain; do they form a loop?", most_bases));
  }
  return changed(file, load(base->text(), std::filesystem::path(path).parent_path(), depth + 1),
                 path);
}

State load(const std::string& name, const std::filesystem::path& folder, int depth) {
  for (const auto& [year, text] : scenarios) {
    if (name == year) return parse(text, name, depth);
  }
  const std::string path = name == "-" ? name : (folder / name).string();
  std::error_code unreadable;
  if (name != "-" && !std::filesystem::exists(path, unreadable)) {
    throw InputError(
        fmt::format("{} is neither a file nor a scenario; use 1775, 1776, 1778 or a TOML file",
                    text::quote(path)));
  }
  return parse(io::read_text(path, Toml::max_bytes), path, depth);
}

bool holds_list(std::string_view key) {
  return key == "brilliant_strokes" || key == "deck.played" || key == "rules.tie_order" ||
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
  return PositionReader(file, empty_board()).read();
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
  if (holds_list(text::slug(parts[0]))) {
    std::vector<std::string> items;
    for (const std::string_view item : text::split(parts[1], "[],+ ")) {
      if (!item.empty() && item != "none") items.push_back(as_toml(item));
    }
    value = fmt::format("[{}]", text::join(items));
  }
  return changed(Toml::parse(fmt::format("{} = {}", parts[0], value), "adjust"), state, "adjust");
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
    text += fmt::format("{} = {}\n", key, value);
  }
  return changed(Toml::parse(text, "set"), state, "set");
}

}  // namespace coinsim::liberty

// Reading and writing position files.
#include "coinsim/falling_sky/notation/positions/keys.h"
#include "coinsim/record/heading.h"
#include "coinsim/text/format.h"

namespace coinsim::falling_sky {
namespace {

using io::Toml;

constexpr int position_format = 1;
constexpr int most_bases = 16;

constexpr std::string_view printed_setups[]{
#include "scenarios/falling-sky/great-revolt.toml.inc"
    ,
#include "scenarios/falling-sky/reconquest.toml.inc"
    ,
#include "scenarios/falling-sky/pax-gallica.toml.inc"
};

struct Setting {
  const Key* key;
  const Toml* value;
};

void list_settings(const Toml& table, std::vector<Setting>& settings) {
  for (const Toml& entry : table.entries()) {
    const auto is = [&](std::string_view word) { return text::same_word(entry.path(), word); };
    if (entry.is_table()) {
      list_settings(entry, settings);
    } else if (!is("game") && !is("format") && !is("base")) {
      try {
        settings.push_back({&key_named(entry.path()), &entry});
      } catch (const InputError& error) {
        entry.fail(error.what());
      }
    }
  }
}

// What follows from the rest, and so is never stated.
State completed(State state) {
  LegionBoxes& boxes = state.legions;
  boxes.track = 12 - state.on_map(Faction::romans)[Kind::legion] - boxes.fallen - boxes.removed -
                boxes.waiting;
  state.vercingetorix_waits = state.vercingetorix_waits && !state.leader(Faction::arverni);
  for (const Faction faction : {Faction::romans, Faction::arverni, Faction::belgae}) {
    if (!state.leader(faction)) state.successors |= faction;
  }
  if (state.vercingetorix_waits) state.successors -= Faction::arverni;
  if (!state.circumvallation) state.circumvallation = {};
  return state;
}

State applied(State state, const std::vector<Setting>& settings) {
  const auto sets = [&](const std::string& key) {
    return std::ranges::count(settings, &key_named(key), &Setting::key) > 0;
  };
  for (const Region region : all_regions) {
    if (sets(fmt::format("regions.{}", name(region)))) clear_region(state, region);
  }
  for (const auto& [key, value] : settings) {
    try {
      key->read(state, *value);
    } catch (const InputError& error) {
      if (std::string_view(error.what()).starts_with(value->place())) throw;
      value->fail(error.what());
    }
    // A count must fit in its byte.
    if (those(all_factions, [&](Faction f) { return state.on_map(f).total() > 100; })) break;
  }
  if (sets("deck.played") && !sets("deck.events_played")) {
    state.calendar.events_played = state.calendar.played.count();
  }
  return completed(state);
}

// The last line without which the position is possible, or else is impossible for another reason.
const Toml* to_blame(const State& base, const std::vector<Setting>& settings,
                     const std::string& why) {
  const Toml* blamed = nullptr;
  for (auto at = std::ssize(settings); at-- > 0;) {
    std::vector<Setting> others = settings;
    others.erase(others.begin() + at);
    const std::string without = why_impossible(applied(base, others));
    if (without.empty()) return settings[at].value;
    if (blamed == nullptr && without != why) blamed = settings[at].value;
  }
  return blamed;
}

State with_settings(const State& base, const Toml& file, bool is_checked = true) {
  std::vector<Setting> settings;
  list_settings(file, settings);
  const State state = applied(base, settings);
  if (const std::string why = why_impossible(state); is_checked && !why.empty()) {
    const Toml* blamed = to_blame(base, settings, why);
    (blamed == nullptr ? file : *blamed).fail(why);
  }
  return state;
}

State load(const std::string& name, const std::filesystem::path& folder, int depth);

State parse(std::string_view text, const std::string& path, int depth) {
  const Toml file = Toml::parse(text, path);
  const Toml* base = file.find("base");
  record::check_game(record::game_named_in(text), Volume::game_word, path);
  file.check_format(position_format);
  if (base == nullptr) {
    if (file.find("regions") == nullptr) {
      file.fail("a position needs a base, such as \"reconquest\", or its [regions]");
    }
    return with_settings({}, file);
  }
  if (depth == most_bases) {
    base->fail(fmt::format("more than {} bases in a chain; do they form a loop?", most_bases));
  }
  return with_settings(load(base->text(), std::filesystem::path(path).parent_path(), depth + 1),
                       file);
}

State load(const std::string& name, const std::filesystem::path& folder, int depth) {
  if (const auto scenario = named<Scenario>(name)) {
    return parse(printed_setups[index(*scenario)], name, depth);
  }
  const std::string path = name == "-" ? name : (folder / name).string();
  std::error_code unreadable;
  if (name != "-" && !std::filesystem::exists(path, unreadable)) {
    throw InputError(
        fmt::format("{} is neither a file nor a scenario; check its spelling and its folder. The "
                    "scenarios are great-revolt, reconquest and pax-gallica",
                    text::quote(path)));
  }
  return parse(io::read_text(path, Toml::max_bytes), path, depth);
}

// The keys that differ from those of `base`, under their tables.
std::string differences(const State& state, const State& base, bool with_the_deck) {
  std::string text;
  std::string_view table;
  for (const Key& key : position_keys()) {
    if (!key.write) continue;
    const std::string value = key.write(state);
    const std::size_t dot = key.name.find('.');
    const std::string_view own =
        std::string_view(key.name).substr(0, dot == std::string::npos ? 0 : dot);
    const bool is_always_stated = own == "deck" || own == "resources" || key.name == "senate";
    if (value == key.write(base) && !(with_the_deck && is_always_stated)) continue;
    if (std::exchange(table, own) != own) text += fmt::format("\n[{}]\n", own);
    text += fmt::format("{} = {}\n", key.name.substr(dot + 1), value);
  }
  return text;
}

const Key& key_to_set(std::string_view name, std::string_view verb) try {
  return key_named(name);
} catch (const InputError& error) {
  throw InputError(fmt::format("{}: {}: {}", verb, text::printable(name, 60), error.what()));
}

// People leave the quotes off words, and the brackets off lists.
std::string as_toml(const Key& key, std::string_view typed) {
  const auto quoted = [](std::string_view word) {
    std::string text(word);
    std::erase_if(text, [](char c) { return c == '"' || c == '\\'; });
    return '"' + text + '"';
  };
  if (key.value != Key::Value::list) return quoted(typed);
  std::vector<std::string> items;
  for (const std::string_view item : text::words_of(typed, "[],+ ")) {
    if (item != "none") items.push_back(quoted(item));
  }
  return fmt::format("[{}]", text::join(items));
}

Toml typed_setting(const Key& key, std::string_view typed, const std::string& source) {
  return Toml::parse(fmt::format("{} = {}", key.name, as_toml(key, typed)), source);
}

}  // namespace

State load_position(const std::string& scenario_or_path) { return load(scenario_or_path, {}, 0); }

State parse_position(std::string_view text, const std::string& path) {
  return parse(text, path, 0);
}

State edit_position(const State& state, const std::map<std::string, int>& numbers) {
  if (numbers.empty()) return state;
  std::string text;
  for (const auto& [name, number] : numbers) {
    const Key& key = key_to_set(name, "set");
    const bool is_word = number >= 0 && number < std::ssize(key.words);
    text += fmt::format("{} = {}\n", key.name,
                        is_word ? as_toml(key, key.words[number]) : std::to_string(number));
  }
  return with_settings(state, Toml::parse(text, "set"));
}

State adjust_position(const State& state, std::string_view setting) {
  const auto parts = text::split(setting, "=");
  if (parts.size() != 2 || parts[0].empty() || parts[1].empty()) {
    throw InputError(
        "adjust: write KEY=VALUE, as in nervii.legions=2, or nervii = \"2 legions, fort\"");
  }
  return with_settings(state, typed_setting(key_to_set(parts[0], "adjust"), parts[1], "adjust"));
}

State draft_position(const State& state, const Key& key, std::string_view typed) {
  return with_settings(state, typed_setting(key, typed, "your answer"), false);
}

State restore_position(std::string_view text) {
  const Toml file = Toml::parse(text, "position");
  file.check_format(position_format);
  return with_settings({}, file, false);
}

std::string position_text(const State& state) {
  return fmt::format("game = \"{}\"\nformat = {}\n{}", Volume::game_word, position_format,
                     differences(state, {}, true));
}

std::string short_position_text(const State& state) {
  const std::string scenario(name(state.calendar.scenario));
  return fmt::format("game = \"{}\"\nformat = {}\nbase = \"{}\"\n{}", Volume::game_word,
                     position_format, scenario, differences(state, load_position(scenario), false));
}

}  // namespace coinsim::falling_sky

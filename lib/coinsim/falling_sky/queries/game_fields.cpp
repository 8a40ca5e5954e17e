#include "coinsim/falling_sky/queries/game_fields.h"

namespace coinsim::falling_sky {
namespace {

std::vector<std::string> keys_to_set(bool with_dots) {
  std::vector<std::string> names;
  for (const Key& key : position_keys()) {
    const bool is_number =
        key.value == Key::Value::number || key.value == Key::Value::yes_no || !key.words.empty();
    if (is_number && (key.name.find('.') != std::string::npos) == with_dots) {
      names.push_back(key.name);
    }
  }
  return names;
}

void add_score(std::vector<query::Column>& columns) {
  for (const auto& track : scoring().tracks) columns.push_back({std::string(track.name)});
  for (const Faction faction : all_seats) {
    columns.push_back({fmt::format("{}_total", name(faction))});
  }
}

void add_score(query::Row& row, const Tracks& tracks) {
  for (const auto& track : scoring().tracks) row.emplace_back(tracks.*track.value);
  for (const Faction faction : all_seats) row.emplace_back(margin(tracks, faction));
}

template <Faction faction>
int margin_feature(const State& state) {
  return margins(state)[faction];
}

template <Faction faction>
int resources_feature(const State& state) {
  return state.resources[faction];
}

}  // namespace

std::vector<std::string> Volume::Queries::plain_keys() { return keys_to_set(false); }
std::vector<std::string> Volume::Queries::number_keys() { return keys_to_set(true); }

void Volume::Queries::refine_setting(query::Field& field) try {
  const Key& key = key_named(field.name);
  if (key.value == Key::Value::yes_no) field.kind = query::Field::Kind::yes_no;
  if (key.name == "deck.current" || key.name == "deck.next") {
    field.respelled(game_queries::card_numbers<Volume>);
  }
  if (key.value == Key::Value::number || key.value == Key::Value::yes_no) return;
  if (key.words.empty()) throw InputError("this is not a number; give it in a position file");
  field.kind = query::Field::Kind::choice;
  for (int place = 0; const std::string_view word : key.words) {
    field.words.emplace_back(word, place++);
  }
} catch (const InputError& error) {
  throw InputError(fmt::format("set: {}: {}", text::printable(field.name, 60), error.what()));
}

std::string Volume::Queries::margins_line(const State& state) {
  std::string line;
  for (const Faction faction : all_seats) line += fmt::format("{:>+8}", margins(state)[faction]);
  return line;
}

void Volume::Queries::add_tracks(std::vector<query::Column>& columns) {
  add_score(columns);
  for (const Faction faction : all_seats) {
    columns.push_back({fmt::format("{}_resources", name(faction))});
  }
  columns.push_back({"senate"});
}

void Volume::Queries::add_tracks(query::Row& row, const State& state) {
  add_score(row, tracks_of(state));
  for (const Faction faction : all_seats) row.emplace_back(state.resources[faction]);
  row.emplace_back(std::string(name(state.senate)));
}

std::vector<std::string> Volume::Queries::maps_of(
    const std::vector<std::pair<const State*, Marks>>& boards) {
  std::vector<std::string> maps;
  maps.reserve(boards.size());
  for (const auto& [state, marks] : boards) maps.push_back(map_elements(*state, marks));
  return maps;
}

std::vector<query::Column> Volume::Queries::game_columns() {
  std::vector<query::Column> columns{{"game"}, {"winner"}, {"ending"}, {"cards"}};
  add_score(columns);
  columns.insert(columns.end(), {{"year"}, {"solo_result"}, {"solo_margin"}});
  return columns;
}

query::Row Volume::Queries::game_row(std::int64_t number, const GameResult& game) {
  query::Row row{number, std::string(name(game.winner)), game.by_check ? "check" : "final",
                 game.cards};
  add_score(row, game.score);
  row.emplace_back(game.year);
  game_queries::add_solo_result(row, game.solo);
  return row;
}

std::span<const analysis::Feature<Volume>> Volume::Queries::features() {
  using enum falling_sky::Faction;
  static constexpr analysis::Feature<Volume> all[]{
      {"year", false, [](const State& s) { return s.calendar.year(); }},
      {"romans_margin", true, margin_feature<romans>},
      {"arverni_margin", true, margin_feature<arverni>},
      {"aedui_margin", true, margin_feature<aedui>},
      {"belgae_margin", true, margin_feature<belgae>},
      {"off_map_legions", true, [](const State& s) { return tracks_of(s).off_map_legions; }},
      {"romans_resources", true, resources_feature<romans>},
      {"arverni_resources", true, resources_feature<arverni>},
      {"aedui_resources", true, resources_feature<aedui>},
      {"belgae_resources", true, resources_feature<belgae>}};
  return all;
}

}  // namespace coinsim::falling_sky

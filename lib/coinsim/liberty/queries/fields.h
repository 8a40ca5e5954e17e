// Internal. What this game tells the queries that every game has, and fields that its own share.
#pragma once

#include "coinsim/analysis/expectancy.h"
#include "coinsim/game_queries/moves.h"
#include "coinsim/liberty/analysis/analysis.h"
#include "coinsim/liberty/notation/positions/keys.h"
#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/liberty/pictures/map.h"
#include "coinsim/liberty/players/seats/rollout.h"

namespace coinsim::liberty {

struct Volume::Queries {
  // For each seat, the place among the charts' colours of the nearest to its own.
  static constexpr std::array chart_colours{0, 1, 2, 3};

  // fields.cpp
  static constexpr const char* some_settings =
      "spaces.boston.tories=0..3, leaders.howe=boston or rules.victory_lead=8";
  static std::vector<std::string> plain_keys() { return {"cbc", "crc", "treaty"}; }
  static constexpr auto number_keys = liberty::number_keys;
  // Gives a Leader's setting the spaces as words, and a rule's its own kind and bounds.
  static void refine_setting(query::Field& field);

  static constexpr const char* solo_help = "and hard for its Difficulty Option";
  static constexpr std::array solo_options{"", "", ", with its Difficulty Option"};
  static constexpr int greater_win = 6;
  static constexpr const char* final_scoring_rule = "6.4.3";

  // game_fields.cpp. A score and every faction's margins, as part of a line under two headings.
  static constexpr const char* margins_caption = "                          margins 1 and 2";
  static constexpr const char* margins_header =
      "  Sup  Opp  CBC  CRC  British Patriots   French  Indians";
  static std::string margins_line(const Score& score);
  static std::string margins_line(const State& state) { return margins_line(score_of(state)); }
  // The score, then each faction's margins and Resources, and FNI.
  static void add_tracks(std::vector<query::Column>& columns);
  static void add_tracks(query::Row& row, const State& state);

  // Without a position, only the rules can be set.
  static constexpr const char* a_rule_setting = "rules.victory_lead=8";
  static State with_settings(State scenario, const query::Settings& settings);

  // Maps for a page, all on one layout, so that no space moves from one to the next.
  using Marks = liberty::Marks;
  static std::vector<std::string> maps_of(std::vector<std::pair<const State*, Marks>> boards);
  static constexpr auto map_style = liberty::map_style;

  // simulate.cpp
  static int year(const Calendar& calendar) { return century + calendar.year; }
  static std::string year_name(std::size_t at) { return std::to_string(Forecast::first_year + at); }
  static std::vector<query::Column> game_columns();
  static query::Row game_row(std::int64_t number, const GameResult& game);
  static std::string sides_text(const Forecast& forecast);
  static std::string milestone_text(const State& start, const Forecast& forecast);
  static void declare_sides(auto& q);
  static void declare_years(auto& q);

  // expectancy.cpp
  static constexpr const char* feature_note = "Leads are the Royalists'";
  static std::span<const analysis::Feature<Volume>> features();
};

using GivenPosition = game_queries::GivenPosition<Volume>;
using SharedPosition = game_queries::SharedPosition<Volume>;
using game_queries::declare_map;
using game_queries::declare_settings;
using game_queries::end_of;
using game_queries::words_for;
using game_queries::write_map;
inline constexpr auto card_numbers = game_queries::card_numbers<Volume>;
inline constexpr auto share_position = game_queries::share_position<Volume>;
inline constexpr auto space_word = game_queries::space_word<Volume>;

// Their names with spaces between, as a list is typed.
template <class Members>
std::string spaced_names(const Members& members) {
  std::string list;
  for (const auto member : members) list.append(list.empty() ? "" : " ").append(name(member));
  return list;
}

// For a query with no position. Throws InputError at a key that is not a rule's.
Rules rules_from(const query::Settings& settings);

}  // namespace coinsim::liberty

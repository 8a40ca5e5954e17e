// Internal. What this game tells the queries that every game has.
#pragma once

#include "coinsim/analysis/expectancy.h"
#include "coinsim/falling_sky/analysis/analysis.h"
#include "coinsim/falling_sky/notation/positions/keys.h"
#include "coinsim/falling_sky/pictures/map.h"
#include "coinsim/falling_sky/players/seats/rollout.h"
#include "coinsim/game_queries/players.h"

namespace coinsim::falling_sky {

struct Volume::Queries {
  static constexpr std::array chart_colours{0, 2, 1, 3};  // red, green, blue and yellow

  static constexpr const char* some_settings =
      "regions.nervii.legions=0..3, leaders.romans=nervii or deck.winters=3";
  static std::vector<std::string> plain_keys();
  static std::vector<std::string> number_keys();
  static void refine_setting(query::Field& field);

  static constexpr const char* solo_help = "and hard or easy for its options";
  static constexpr std::array solo_options{"", "", ", with its Difficult Option",
                                           ", with its Easy Option"};
  static constexpr int greater_win = 3;
  static constexpr const char* final_scoring_rule = "7.3";

  static constexpr const char* margins_caption = "              margins";
  static constexpr const char* margins_header = "  Romans Arverni   Aedui  Belgae";
  static std::string margins_line(const State& state);
  // The inputs of `victory`, and then each faction's margin and Resources.
  static void add_tracks(std::vector<query::Column>& columns);
  static void add_tracks(query::Row& row, const State& state);

  static constexpr const char* a_rule_setting = "resources.arverni=15";
  static State with_settings(const State& scenario, const query::Settings& settings) {
    return edit_position(scenario, settings);
  }

  using Marks = falling_sky::Marks;
  static std::vector<std::string> maps_of(
      const std::vector<std::pair<const State*, Marks>>& boards);
  static std::string map_style() { return {}; }

  static int year(const Calendar& calendar) { return calendar.year(); }
  static std::string year_name(std::size_t at) {
    return fmt::format("{} BC", Forecast::first_year - at);
  }
  static std::vector<query::Column> game_columns();
  static query::Row game_row(std::int64_t number, const GameResult& game);
  static std::string sides_text(const Forecast& /*forecast*/) { return {}; }
  static std::string milestone_text(const State& /*start*/, const Forecast& /*forecast*/) {
    return {};
  }
  static void declare_sides(auto& /*q*/) {}
  static void declare_years(auto& q);

  static constexpr const char* feature_note = "Years are BC, and all else stands";
  static std::span<const analysis::Feature<Volume>> features();
};

using SharedPosition = game_queries::SharedPosition<Volume>;

}  // namespace coinsim::falling_sky

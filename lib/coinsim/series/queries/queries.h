// Internal. `victory` and `clock`, for any volume of the series.
#pragma once

#include <functional>

#include "coinsim/query/fields/query.h"
#include "coinsim/series/volume.h"

namespace coinsim::series {

// A volume's Scoring with its type erased, so that each query is compiled once. Tracks are by
// place.
struct AnyScoring {
  using Tracks = std::vector<int>;
  struct Named {
    std::string name;
    std::string meaning;
    int figure = 0;  // a track's most, or a grade's least
    std::string title;
  };
  struct Scenario {
    std::string name;
    Tracks start;
    std::vector<Window> deck;
    bool skips_first_check;
  };

  template <class Own>
  explicit AnyScoring(const Scoring<Own>& own)
      : round(own.round),
        last_event(own.last_event),
        always_played(own.always_played),
        solo_rules(own.solo_rules),
        pairings(own.pairings),
        players_lose(own.players_lose),
        ends_at_a_check(own.ends_at_a_check) {
    for (const auto& track : own.tracks) {
      tracks.push_back({std::string(track.name), std::string(track.meaning), track.most});
    }
    for (const auto& margin : own.margins) {
      factions.push_back(
          {std::string(margin.faction), std::string(margin.meaning), 0, std::string(margin.title)});
    }
    for (const auto& grade : own.solo_grades) {
      grades.push_back({std::string(grade.name), {}, grade.least_lead});
    }
    for (const auto& scenario : own.scenarios) {
      scenarios.push_back(
          {std::string(scenario.name), {}, scenario.deck, scenario.skips_first_check});
      for (const auto& track : own.tracks) {
        scenarios.back().start.push_back(scenario.start.*track.value);
      }
    }
    const auto typed = [&own](const Tracks& values) {
      Own typed_tracks{};
      for (std::size_t at = 0; at < values.size(); ++at) {
        typed_tracks.*own.tracks[at].value = values[at];
      }
      return typed_tracks;
    };
    standing = [&own, typed](const Tracks& values, std::size_t faction) {
      return own.margins[faction].of(typed(values));
    };
    why_impossible = [&own, typed](const Tracks& values) {
      return own.why_impossible ? own.why_impossible(typed(values)) : "";
    };
  }

  std::vector<Named> tracks;
  std::vector<Named> factions;
  std::vector<Named> grades;
  std::vector<Scenario> scenarios;
  std::function<Standing(const Tracks&, std::size_t faction)> standing;
  std::function<std::string(const Tracks&)> why_impossible;
  std::string round;
  std::string last_event;
  std::string always_played;
  std::vector<SoloRule> solo_rules;
  std::vector<Pairing> pairings;
  bool players_lose;
  bool ends_at_a_check;
};

// What a position or a record tells `victory`. Scenarios, tracks and factions are by place.
struct StatedGame {
  std::size_t scenario = 0;
  AnyScoring::Tracks tracks;
  std::vector<std::size_t> non_players;
  bool is_set_up = false;
  bool first_round = false;
};

// With `read_position`, it takes a position in place of a scenario.
query::Query victory_query(const AnyScoring& scoring,
                           StatedGame (*read_position)(const std::string&) = nullptr);
query::Query clock_query(const AnyScoring& scoring);

}  // namespace coinsim::series

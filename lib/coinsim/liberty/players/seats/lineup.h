// Internal. Who plays on, and with which weights.
#pragma once

#include "coinsim/liberty/notation/records/record.h"
#include "coinsim/liberty/players/search/features.h"
#include "coinsim/liberty/simulate.h"

namespace coinsim::liberty {

inline constexpr auto all_players = EnumSet<Play>::range(Play::quick, Play::advised);

constexpr bool follows_flowchart(Play play) {
  return play == Play::non_player || play == Play::advised;
}

constexpr bool searches(Play play) {
  return play == Play::quick || play == Play::strong || play == Play::casual;
}

inline bool anyone_searches(const PerFaction<Play>& play) {
  return std::ranges::any_of(play.values, searches);
}

struct Lineup {
  PerFaction<Play> play;
  Solo solo = Solo::no;
  Evaluator evaluator;
  SeatEvaluators seat_evaluators;

  FactionSet non_players() const;
  Seating seating() const { return {non_players(), solo}; }
  // It was trained on games of `quick`, with or without non-players, and knows no others.
  bool is_known_to_evaluator() const;
  // `strong` and `advised` are too slow for thousands of games, so the players that they build on
  // stand in for them.
  Lineup with_stand_ins() const;
  Simulation from(const State& position) const;

  bool operator==(const Lineup&) const = default;
};

// Throws InputError if 8.8 cannot apply as asked.
Lineup lineup_of(const Simulation& simulation);
// The players that a record names, and `quick` in every other seat.
Lineup lineup_of(const Heading& heading);

// "the British and the Indians"
std::string the_factions(FactionSet factions);
// "Assumes that all four play as `quick`."
std::string whose_play(const Lineup& lineup);

}  // namespace coinsim::liberty

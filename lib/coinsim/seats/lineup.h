// Internal. Who plays on, and with which weights.
#pragma once

#include "coinsim/record/automatic.h"
#include "coinsim/seats/simulation.h"

namespace coinsim::seats {

using namespace record;

bool anyone_searches(const auto& play) { return std::ranges::any_of(play.values, searches); }

template <class V>
struct Lineup {
  template <class Value>
  using PerFaction = typename V::template PerFaction<Value>;

  PerFaction<Play> play = in_every_seat<V>(V::usual_player);
  typename V::Solo solo{};
  typename V::Evaluator evaluator;
  PerFaction<std::optional<typename V::Evaluator>> seat_evaluators;

  Simulation<V> from(const typename V::State& position) const {
    return {position, play, {}, solo, evaluator, seat_evaluators};
  }
  typename V::FactionSet non_players() const { return from({}).non_players(); }
  Seating<V> seating() const { return {non_players(), solo}; }
  bool is_known_to_evaluator() const { return from({}).is_known_to_evaluator(); }

  // `strong` and `advised` are too slow for thousands of games, so the players that they build on
  // stand in for them.
  Lineup with_stand_ins() const {
    Lineup quicker = *this;
    std::ranges::replace(quicker.play.values, Play::strong, Play::quick);
    std::ranges::replace(quicker.play.values, Play::advised, Play::non_player);
    return quicker;
  }

  bool operator==(const Lineup&) const = default;
};

// Throws InputError if one-player victory cannot apply as asked.
template <class V>
Lineup<V> lineup_of(const Simulation<V>& simulation) {
  return {simulation.play, solo_rule(simulation.solo, simulation.non_players()),
          simulation.evaluator, simulation.seat_evaluators};
}

// "the British and the Indians"
std::string the_factions(auto factions) {
  std::vector<std::string> titles;
  for (const auto faction : factions) titles.push_back("the " + title(faction));
  return text::listed(titles);
}

// "Assumes that all four play as `quick`."
template <class V>
std::string whose_play(const Lineup<V>& lineup) {
  constexpr std::array manner{"as `quick`",
                              "as `strong`",
                              "as `casual`",
                              "at random",
                              "as the rulebook's non-players",
                              "as non-players that follow advice"};
  std::vector<std::string> parts;
  typename V::FactionSet with_own_weights;
  for (const Play kind : V::players) {
    typename V::FactionSet factions;
    for (const auto faction : V::seats) {
      if (lineup.play[faction] != kind) continue;
      factions |= faction;
      if (searches(kind) && lineup.seat_evaluators[faction]) with_own_weights |= faction;
    }
    if (!factions) continue;
    parts.push_back(fmt::format("{} play {}",
                                factions == V::seats ? "all four" : the_factions(factions),
                                manner[index(kind)]));
  }
  if (with_own_weights) {
    parts.push_back(the_factions(with_own_weights) + " have weights of their own");
  }
  return fmt::format("Assumes that {}.", text::join(parts, "; "));
}

}  // namespace coinsim::seats

namespace coinsim::record {

// The players that a record names, and the usual one in every other seat.
template <class V>
seats::Lineup<V> lineup_of(const Heading<V>& heading) {
  seats::Lineup<V> lineup{.solo = heading.solo,
                          .evaluator = heading.evaluator,
                          .seat_evaluators = heading.seat_evaluators};
  for (const auto faction : V::seats) {
    // A faction keeps the rules that it began with, whoever has taken its seat since.
    const bool is_non_player = heading.non_players.has(faction);
    const auto named = heading.players[faction];
    if (is_non_player) lineup.play[faction] = Play::non_player;
    if (named && follows_flowchart(*named) == is_non_player) lineup.play[faction] = *named;
  }
  return lineup;
}

// The same with just these players. The other seats will not be asked.
template <class V>
seats::Lineup<V> lineup_with(const Heading<V>& heading, const Players<V>& players) {
  seats::Lineup<V> lineup = lineup_of(heading);
  for (const auto faction : V::seats) {
    lineup.play[faction] = players[faction].value_or(Play::random);
  }
  return lineup;
}

}  // namespace coinsim::record

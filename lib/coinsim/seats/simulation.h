// Public, through each game's simulation. Games to be played out from a position.
#pragma once

#include <memory>
#include <optional>

#include "coinsim/record/play.h"

namespace coinsim::seats {

using record::Play;

template <class V>
struct HalfPlayed;

template <class V>
constexpr auto in_every_seat(Play play) {
  typename V::template PerFaction<Play> all;
  all.fill(Play::non_player);
  for (const auto faction : V::seats) all[faction] = play;
  return all;
}

template <class V>
struct Simulation {
  template <class Value>
  using PerFaction = typename V::template PerFaction<Value>;

  typename V::State position;
  PerFaction<Play> play = in_every_seat<V>(V::usual_player);
  typename V::CardSet banned;  // Events, by their numbers, that set-aside cards replace
  // One-player victory. By default it applies when exactly one faction plays by a player's rules.
  std::optional<typename V::Solo> solo;
  typename V::Evaluator evaluator;  // for `quick`, `strong` and `casual`
  // For the seats that have weights of their own. No other seat is told of them.
  PerFaction<std::optional<typename V::Evaluator>> seat_evaluators;
  // Whether each game's luck is taken off its result. The chances stay unbiased and their intervals
  // narrow. By default it is, if any seat searches and one-player victory does not apply.
  std::optional<bool> reduce_variance;
  // If not 0, the evaluator judges each game after so many cards, unless its end is near. Only the
  // chances to win are then known, and their intervals allow for the evaluator's error. Games with
  // a seat that the evaluator does not know are played whole.
  int truncate = 0;
  // Internal. For games that start within the position's card.
  std::shared_ptr<const HalfPlayed<V>> half_played;

  // Those that play by the non-players' rules (8.1).
  typename V::FactionSet non_players() const {
    typename V::FactionSet factions;
    for (const auto faction : V::seats) {
      if (follows_flowchart(play[faction])) factions |= faction;
    }
    return factions;
  }

  // A lone player's grades of win, which are plain counts, would no longer add up to its wins.
  bool reduces_variance() const {
    return reduce_variance.value_or(std::ranges::any_of(play.values, record::searches) &&
                                    solo_rule(solo, non_players()) == V::Solo::no);
  }

  // The evaluator was trained on games of `quick`, with or without non-players, and knows no
  // others.
  bool is_known_to_evaluator() const {
    for (const auto faction : V::seats) {
      const bool is_quick = play[faction] == Play::quick && !seat_evaluators[faction];
      if (!is_quick && play[faction] != Play::non_player) return false;
    }
    return std::ranges::any_of(play.values, record::searches);
  }

  bool truncates() const { return truncate > 0 && is_known_to_evaluator(); }
};

}  // namespace coinsim::seats

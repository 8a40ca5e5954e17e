// Internal. One game of a simulation.
#pragma once

#include "coinsim/liberty/players/search/players.h"
#include "coinsim/liberty/players/seats/advised.h"
#include "coinsim/liberty/players/seats/lineup.h"
#include "coinsim/search/built_in.h"
#include "coinsim/seats/rollout.h"

extern template class coinsim::search::BuiltInSeats<coinsim::liberty::Volume>;

namespace coinsim::liberty {

using HalfPlayed = seats::HalfPlayed<Volume>;
using Rollout = seats::Rollout<Volume>;
using seats::check_simulation;
using seats::faction_counter;
using seats::streams_of_trial;

// What a result says of the way to it.
class Chronicle {
 public:
  explicit Chronicle(const State& start) : start_(start.calendar), had_treaty_(start.treaty) {}

  void add_card(const State& after) {
    if (after.treaty && !std::exchange(had_treaty_, true)) {
      treaty_year_ = century + after.calendar.year;
    }
  }

  GameResult result(const State& end, const Ending& ending) const {
    return {ending.winner,
            ending.by_check,
            end.calendar.cards_played() - start_.cards_played() + int{!start_.game_over},
            century + end.calendar.year,
            treaty_year_,
            score_of(end),
            ending.solo};
  }

 private:
  Calendar start_;
  bool had_treaty_;
  std::optional<int> treaty_year_;
};

}  // namespace coinsim::liberty

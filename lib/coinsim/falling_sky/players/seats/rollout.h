// Internal. One game of a simulation.
#pragma once

#include "coinsim/falling_sky/notation/records/history.h"
#include "coinsim/falling_sky/players/search/players.h"
#include "coinsim/search/built_in.h"
#include "coinsim/seats/rollout.h"

extern template class coinsim::search::BuiltInSeats<coinsim::falling_sky::Volume>;

namespace coinsim::falling_sky {

using Lineup = seats::Lineup<Volume>;
using Rollout = seats::Rollout<Volume>;

// What a result says of the way to it.
class Chronicle {
 public:
  explicit Chronicle(const State& start)
      : cards_before_(start.calendar.cards_played() + int{start.calendar.game_over}) {}

  void add_card(const State& /*after*/) {}
  GameResult result(const State& end, const Ending& ending) const {
    return {ending, end.calendar.cards_played() + 1 - cards_before_, end.calendar.year(),
            tracks_of(end)};
  }

 private:
  int cards_before_;
};

}  // namespace coinsim::falling_sky

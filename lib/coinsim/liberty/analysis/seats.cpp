#include "coinsim/liberty/analysis/seats.h"

#include "coinsim/liberty/moves/duties.h"

namespace coinsim::liberty {

Player& Seats::operator[](Faction faction) {
  switch (play_[faction]) {
    case Play::random: return random_;
    case Play::advised: return adviser_;
    default: return non_player_;
  }
}

void Seats::act(Action& action) {
  // A flowchart cannot take up an action half way.
  if (action.begun() && follows_flowchart(play_[action.faction])) return wind_up(action);
  (*this)[action.faction].act(action);
}

}  // namespace coinsim::liberty

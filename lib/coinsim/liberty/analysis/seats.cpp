#include "coinsim/liberty/analysis/seats.h"

#include "coinsim/liberty/moves/duties.h"
#include "coinsim/liberty/search/strong.h"

namespace coinsim::liberty {

Seats::Seats(const PerFaction<Play>& play, const Evaluator& evaluator) : play_(play) {
  for (const Faction faction : all_factions) {
    if (play[faction] == Play::quick) searchers_[faction] = std::make_unique<Quick>(evaluator);
    if (play[faction] == Play::strong) searchers_[faction] = std::make_unique<Strong>(evaluator);
  }
}

void Seats::follow(Game& game) {
  if (anyone_searches(play_)) game.trail = &trail_;
}

Player& Seats::operator[](Faction faction) {
  switch (play_[faction]) {
    case Play::random: return random_;
    case Play::advised: return adviser_;
    case Play::non_player: return non_player_;
    default: return *searchers_[faction];
  }
}

void Seats::act(Action& action) {
  // A flowchart cannot take up an action half way.
  if (action.begun() && follows_flowchart(play_[action.faction])) return wind_up(action);
  (*this)[action.faction].act(action);
}

}  // namespace coinsim::liberty

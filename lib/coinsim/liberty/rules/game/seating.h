// Internal. Whose rules each faction plays by.
#pragma once

#include "coinsim/liberty/rules/game/game.h"

namespace coinsim::liberty {

struct Seating {
  FactionSet non_players;
  Solo solo = Solo::no;

  bool operator==(const Seating&) const = default;
};

inline Seating seating_of(const Game& game) { return {game.non_players, game.solo}; }

inline Game seated_game(const State& state, Seating seating) {
  Game game(state);
  game.non_players = seating.non_players;
  game.solo = seating.solo;
  return game;
}

}  // namespace coinsim::liberty

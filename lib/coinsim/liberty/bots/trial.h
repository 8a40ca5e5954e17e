// Internal. A copy of a game, on which a non-player tries something to see what it would do.
#pragma once

#include "coinsim/liberty/bots/non_player.h"

namespace coinsim::liberty::bots {

// It answers for every faction as a non-player. Nobody watches, and Battles are noted, not fought.
class Trial final : public NonPlayer {
 public:
  explicit Trial(const Game& real) : game(real.state) {
    game.players = {this, this, this, this};
    game.non_players = real.non_players;
    game.choices.stream = real.choices.stream;
  }
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;

  Game game;
  VerbSet commands;              // the free ones that were executed
  std::optional<Battle> battle;  // the last one declared

  void act(Action& action) override {
    NonPlayer::act(action);
    if (action.progress.command) commands |= *action.progress.command;
  }
  bool fights(const Battle& declared) override {
    battle = declared;
    return false;
  }
};

}  // namespace coinsim::liberty::bots

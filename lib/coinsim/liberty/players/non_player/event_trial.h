// Internal. A copy of a game, on which a non-player tries something to see what it would do.
#pragma once

#include "coinsim/liberty/players/non_player/non_player.h"

namespace coinsim::liberty::bots {

// It answers for every faction as a non-player. Nobody watches, and Battles are noted, not fought.
class EventTrial final : public NonPlayer {
 public:
  explicit EventTrial(const Game& real) : game(real.state) {
    game.players = {this, this, this, this};
    game.non_players = real.non_players;
    game.choices.stream = real.choices.stream;
  }
  EventTrial(const EventTrial&) = delete;
  EventTrial& operator=(const EventTrial&) = delete;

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

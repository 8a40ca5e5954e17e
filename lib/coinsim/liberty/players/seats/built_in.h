// Internal. The built-in players, each in its faction's seat.
#pragma once

#include "coinsim/liberty/players/non_player/random_player.h"
#include "coinsim/liberty/players/seats/advised.h"
#include "coinsim/liberty/players/seats/lineup.h"

namespace coinsim::liberty {

// It can take over in the middle of a card, and leaves the dice to chance.
class BuiltInSeats : public AllSeats {
 public:
  // The streams give the players their habits.
  BuiltInSeats(const Lineup& lineup, RandomStreams streams);

  // Has the game keep each card's steps, which the searching players need.
  void keep_steps(Game& game);

  Player& operator[](Faction faction);

  void act(Action& action) override;
  Answer answer(Game& game, const Question& question) override {
    return (*this)[question.faction].answer(game, question);
  }
  int roll(int /*sides*/) override { return 0; }

 private:
  PerFaction<Play> play_;
  NonPlayer non_player_;
  RandomPlayer random_;
  Adviser adviser_;
  PerFaction<std::unique_ptr<Player>> searchers_;
  CardSteps card_steps_;
};

}  // namespace coinsim::liberty

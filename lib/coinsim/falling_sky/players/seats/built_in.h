// Internal. The built-in players, each in its faction's seat, and one game between them.
#pragma once

#include "coinsim/falling_sky/notation/records/history.h"
#include "coinsim/falling_sky/players/non_player/non_player.h"
#include "coinsim/seats/rollout.h"

namespace coinsim::falling_sky {

using Lineup = seats::Lineup<Volume>;
using Rollout = seats::Rollout<Volume>;

// It can take over in the middle of a card, and leaves the dice to chance.
class BuiltInSeats : public AllSeats {
 public:
  BuiltInSeats(const Lineup& lineup, RandomStreams /*streams*/) : play_(lineup.play) {}

  void keep_steps(Game& /*game*/) {}
  Player& operator[](Faction faction) {
    return play_[faction] == Play::random ? static_cast<Player&>(random_) : non_player_;
  }

  void act(Action& action) override { (*this)[action.faction].act(action); }
  Answer answer(Game& game, const Question& question) override {
    return (*this)[question.faction].answer(game, question);
  }
  int roll(int /*sides*/) override { return 0; }

 private:
  PerFaction<Play> play_;
  NonPlayer non_player_;
  RandomPlayer random_;
};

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

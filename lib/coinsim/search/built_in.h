// Internal. The built-in players, each in its faction's seat.
#pragma once

#include "coinsim/search/search_player.h"
#include "coinsim/seats/lineup.h"

namespace coinsim::search {

// It can take over in the middle of a card, and leaves the dice to chance.
template <class V>
class BuiltInSeats : public AllSeats<V> {
 public:
  // The streams give the players their habits.
  BuiltInSeats(const Lineup<V>& lineup, RandomStreams streams) : play_(lineup.play) {
    if (!anyone_searches(play_)) return;
    const EnumMap<Play, PlayerSettings, 3> settings{quick_player, V::Search::strong,
                                                    V::Search::casual};
    for (const auto faction : V::seats) {
      if (!searches(play_[faction])) continue;
      searchers_[faction] = std::make_unique<SearchPlayer<V>>(
          lineup.seat_evaluators[faction].value_or(lineup.evaluator), settings[play_[faction]]);
      if (play_[faction] != Play::strong) searchers_[faction]->begin_game(streams, faction);
    }
  }

  // Has the game keep each card's steps, which the searching players need.
  void keep_steps(Game<V>& game) {
    if (anyone_searches(play_)) game.card_steps = &card_steps_;
  }

  Player<V>& operator[](Faction<V> faction) {
    switch (play_[faction]) {
      case Play::random: return random_;
      case Play::advised: return adviser_;
      case Play::non_player: return non_player_;
      default: return *searchers_[faction];
    }
  }

  void act(Action<V>& action) override {
    // A flowchart cannot take up an action half way.
    if (action.begun() && follows_flowchart(play_[action.faction])) return wind_up(action);
    (*this)[action.faction].act(action);
  }
  Answer answer(Game<V>& game, const Question<V>& question) override {
    return (*this)[question.faction].answer(game, question);
  }
  int roll(int /*sides*/) override { return 0; }

 private:
  typename V::template PerFaction<Play> play_;
  typename V::Search::NonPlayer non_player_;
  typename V::Search::RandomPlayer random_;
  typename V::Search::Adviser adviser_;
  PerSeat<V, std::unique_ptr<SearchPlayer<V>>> searchers_;
  CardSteps<V> card_steps_;
};

}  // namespace coinsim::search

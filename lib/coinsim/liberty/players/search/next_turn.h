// Internal. Playing a card again up to now, and then on to the next turn, to see what comes of a
// plan.
#pragma once

#include "coinsim/liberty/players/search/judge.h"
#include "coinsim/liberty/players/search/turn_plan.h"

namespace coinsim::liberty {

struct NextTurn {
  State state;  // at the next turn, or when the card is over
  std::optional<Ending> ending;
};

// `all_seats` makes every choice and roll from there, in so many new turns at most. If `steps` is
// given, it gets them. Once `chooser` has chosen, the end of a phase of Winter Quarters stops it
// too.
NextTurn play_to_next_turn(const CardSteps& card_steps, Seating seating, AllSeats& all_seats,
                           int turns, std::vector<Step>* steps = nullptr,
                           std::optional<Faction> chooser = {});

// One player in one seat, and `others` in the rest.
class SeatOverride : public AllSeats {
 public:
  SeatOverride(Faction faction, Player& player, AllSeats& others)
      : faction_(faction), player_(player), others_(others) {}

  void act(Action& action) override { seat(action.faction).act(action); }
  Answer answer(Game& game, const Question& question) override {
    return seat(question.faction).answer(game, question);
  }
  int roll(int sides) override { return others_.roll(sides); }

 private:
  Player& seat(Faction faction) { return faction == faction_ ? player_ : others_; }

  Faction faction_;
  Player& player_;
  AllSeats& others_;
};

}  // namespace coinsim::liberty

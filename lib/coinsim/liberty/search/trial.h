// Internal. Playing a card again up to now, and then on to the next turn, to see what comes of a
// plan.
#pragma once

#include "coinsim/liberty/search/judge.h"

namespace coinsim::liberty {

struct Sequel {
  State state;  // at the next turn, or when the card is over
  std::optional<Ending> ending;
};

// `cast` makes every choice and roll beyond the trail, in so many new turns at most. If `steps` is
// given, it gets them.
Sequel play_to_next_turn(const Trail& trail, Seating seating, Cast& cast, int turns,
                         std::vector<Step>* steps = nullptr);

// One player in one seat, and a cast in the rest.
class Soloist : public Cast {
 public:
  Soloist(Faction faction, Player& player, Cast& others)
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
  Cast& others_;
};

}  // namespace coinsim::liberty

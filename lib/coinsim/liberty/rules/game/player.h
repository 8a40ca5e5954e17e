// Internal. Who makes a faction's decisions.
#pragma once

#include "coinsim/liberty/rules/game/dice.h"
#include "coinsim/liberty/rules/game/step.h"

namespace coinsim::liberty {

class Action;
class Game;

// A record, a non-player or a search. One object may play several factions.
class Player {
 public:
  virtual ~Player() = default;
  // Gives the orders of a turn, of a Brilliant Stroke, or of a Command that an Event grants.
  virtual void act(Action& action) = 0;
  // Returns one of the question's options.
  virtual Answer answer(Game& game, const Question& question) = 0;
  // Whether the Battle that this player has declared goes to the dice. One that is only trying an
  // Event out says no.
  virtual bool fights(const Battle&) { return true; }
  // In a watched game, tells of a question that had only one answer.
  virtual void no_choice(const Question&) {}
};

// Speaks for every faction and for the dice. One may hand over to another in mid-card.
class AllSeats : public Player, public TableDice {};

}  // namespace coinsim::liberty

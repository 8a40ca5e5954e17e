// Internal. Who makes a faction's decisions, and who watches a game.
#pragma once

#include <variant>

#include "coinsim/liberty/battle.h"
#include "coinsim/liberty/play/order.h"
#include "coinsim/liberty/play/question.h"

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

namespace step {

struct Ordered {
  Faction faction;
  Order order;
};
struct Answered {
  Faction faction;
  Topic topic;
  Answer answer;
  bool usual;
};
struct Rolled {
  int pips;
};
struct Turned {
  Card card;
};
// A non-player's flowchart box, and the die that it rolled there, if any.
struct Reasoned {
  const char* box;  // its rule number, then what it says
  int roll;
};

}  // namespace step

using Step =
    std::variant<step::Ordered, step::Answered, step::Rolled, step::Turned, step::Reasoned>;

class Observer {
 public:
  virtual ~Observer() = default;
  // `state` is the game just before the step takes effect.
  virtual void saw(const Step& step, const State& state) = 0;
};

}  // namespace coinsim::liberty

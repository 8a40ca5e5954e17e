// Internal. Some steps leave a faction with something that it must still do: a Command after a
// Special Activity (4.1), a Raid after Plunder (4.4.3), a Command that involves the Leader in a
// Brilliant Stroke (1.10). Such a step is offered only if the duty can be met.
#pragma once

#include "coinsim/liberty/rules/commands/action.h"

namespace coinsim::liberty {

class Duties {
 public:
  explicit Duties(const Action& action);

  // For a legal order.
  bool can_be_met_after(const Order& order) {
    return (none_now_ && !all_specials.has(order.verb)) || look_ahead(order);
  }

 private:
  bool look_ahead(const Order& order);

  const Action& action_;
  bool none_now_;  // beyond a Command, which any order of one meets
};

// Refuses an illegal order, and a legal one after which the action could not end.
Refusal check_with_duties(const Action& action, const Order& order);

// The next order on a short way to the end of an action, if there is one.
std::optional<Order> finishing_order(const Action& action);

// Ends an action that its player cannot go on with.
void wind_up(Action& action);

// The question's options, less a Brilliant Stroke that could not be completed.
AnswerSet open_answers(const Game& game, const Question& question);

}  // namespace coinsim::liberty

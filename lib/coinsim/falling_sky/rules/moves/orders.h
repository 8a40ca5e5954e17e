// Internal. Every legal next order of an Action, and the duty that a Special Ability leaves.
#pragma once

#include <functional>

#include "coinsim/falling_sky/rules/commands/rules.h"

namespace coinsim::falling_sky {

using OrderFilter = record::OrderFilter<Volume>;
using OrderVisitor = std::function<void(const Order&)>;

// Each order comes once, and none leads to a dead end. One that does nothing but select a Region is
// listed only when a Special Ability needs a Command.
void for_each_order(const Action& action, const OrderFilter& filter, const OrderVisitor& visit);

// Refuses an illegal order, and a legal one after which no Command could be given (4.1).
Refusal check_with_duties(const Action& action, const Order& order);

// The next step to end an action that its player cannot go on with; and all of them.
Order finishing_order(const Action& action);
void wind_up(Action& action);

inline AnswerSet open_answers(const Game& /*game*/, const Question& question) {
  return question.options;
}

}  // namespace coinsim::falling_sky

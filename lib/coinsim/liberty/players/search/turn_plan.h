// Internal. What a faction means to do, and how that is carried out when things go otherwise.
#pragma once

#include <span>
#include <vector>

#include "coinsim/liberty/rules/commands/action.h"

namespace coinsim::liberty {

// A faction's orders and answers, in order. Each action ends with its `done`.
struct TurnPlan {
  std::vector<Step> steps;
  float value = 0;  // the faction's aim after it
};

// The faction's part in some steps. Once dice are rolled, that is only the orders of the actions
// already begun, since the rest hangs on the dice.
TurnPlan plan_from(std::span<const Step> steps, Faction faction);

// Best first; of equals, the earlier.
void rank(std::vector<TurnPlan>& plans);

// The steps still to be taken.
class RemainingSteps {
 public:
  void clear() { reversed_.clear(); }
  void put_first(std::span<const Step> steps) {
    reversed_.insert(reversed_.end(), steps.rbegin(), steps.rend());
  }

  // Gives the next order, if it is meant for this action. One that has become illegal is skipped.
  bool give_next(Action& action);
  std::optional<Answer> answer(const Question& question);
  // Forgets what is left for an action that has begun.
  void abandon(const Action& action);

 private:
  const step::Ordered* next_for(const Action& action) const;

  std::vector<Step> reversed_;
};

// Takes the steps that remain, and leaves all else to `others`.
class PlanExecutor : public AllSeats {
 public:
  PlanExecutor(RemainingSteps& remaining, AllSeats& others)
      : remaining_(remaining), others_(others) {}

  void act(Action& action) override;
  Answer answer(Game& game, const Question& question) override;
  int roll(int sides) override { return others_.roll(sides); }

 private:
  RemainingSteps& remaining_;
  AllSeats& others_;
};

}  // namespace coinsim::liberty

// Internal. What a faction means to do, and how that is carried out when things go otherwise.
#pragma once

#include "coinsim/record/step_replayer.h"

namespace coinsim::seats {

using namespace record;

// A faction's orders and answers, in order. Each action ends with its `done`.
template <class V>
struct TurnPlan {
  std::vector<Step<V>> steps;
  float value = 0;  // the faction's aim after it
};

// The faction's part in some steps. Once dice are rolled, that is only the orders of the actions
// already begun, since the rest hangs on the dice.
template <class V>
TurnPlan<V> plan_from(std::span<const Step<V>> steps, typename V::Faction faction) {
  TurnPlan<V> plan;
  bool rolled = false;
  bool in_later_action = false;
  for (const Step<V>& step : steps) {
    rolled |= std::holds_alternative<Rolled>(step);
    if (!is_a_choice(step) || chooser_of(step) != faction) continue;
    const auto* ordered = std::get_if<Ordered<V>>(&step);
    if (rolled && ordered == nullptr) continue;
    in_later_action |= rolled && ordered->opens;
    if (!in_later_action) plan.steps.push_back(step);
    in_later_action = in_later_action && ordered->order.verb != V::Verb::done;
  }
  return plan;
}

// Best first; of equals, the earlier.
template <class V>
void rank(std::vector<TurnPlan<V>>& plans) {
  std::ranges::stable_sort(plans, std::greater{}, &TurnPlan<V>::value);
}

// The steps still to be taken.
template <class V>
class RemainingSteps {
 public:
  using Action = typename V::Action;

  void clear() { reversed_.clear(); }
  void put_first(std::span<const Step<V>> steps) {
    reversed_.insert(reversed_.end(), steps.rbegin(), steps.rend());
  }

  // Gives the next order, if it is meant for this action. One that has become illegal is skipped.
  bool give_next(Action& action) {
    const auto answer_is_next = [&] {
      return !reversed_.empty() && chooser_of(reversed_.back()) == action.faction &&
             std::holds_alternative<Answered<V>>(reversed_.back());
    };
    if (action.begun() && answer_is_next()) action.game.ask_what_waits();
    while (action.begun() && answer_is_next()) reversed_.pop_back();
    while (const Ordered<V>* next = next_for(action)) {
      const auto order = next->order;
      if (!check_with_duties(action, order)) {
        reversed_.pop_back();
        action.execute(order);
        return true;
      }
      if (!action.begun()) clear();
      if (!reversed_.empty()) reversed_.pop_back();
      if (order.verb == V::Verb::done) break;
    }
    return false;
  }

  std::optional<Answer> answer(const typename V::Question& question) {
    const auto* next = reversed_.empty() ? nullptr : std::get_if<Answered<V>>(&reversed_.back());
    if (next == nullptr || next->faction != question.faction || next->topic != question.topic) {
      return std::nullopt;
    }
    const Answer meant = next->answer;
    reversed_.pop_back();
    return question.options.has(meant) ? std::optional(meant) : std::nullopt;
  }

  // Forgets what is left for an action that has begun.
  void abandon(const Action& action) {
    while (const Ordered<V>* next = next_for(action)) {
      const bool last = next->order.verb == V::Verb::done;
      reversed_.pop_back();
      if (last) return;
    }
  }

 private:
  const Ordered<V>* next_for(const Action& action) const {
    const auto* next = reversed_.empty() ? nullptr : std::get_if<Ordered<V>>(&reversed_.back());
    const bool fits =
        next != nullptr && next->faction == action.faction && next->opens != action.begun();
    return fits ? next : nullptr;
  }

  std::vector<Step<V>> reversed_;
};

// Takes the steps that remain, and leaves all else to `others`.
template <class V>
class PlanExecutor : public AllSeats<V> {
 public:
  PlanExecutor(RemainingSteps<V>& remaining, AllSeats<V>& others)
      : remaining_(remaining), others_(others) {}

  void act(typename V::Action& action) override {
    while (!action.finished() && !action.game.halted()) {
      if (!remaining_.give_next(action)) return others_.act(action);
    }
  }
  Answer answer(typename V::Game& game, const typename V::Question& question) override {
    const auto meant = remaining_.answer(question);
    return meant ? *meant : others_.answer(game, question);
  }
  int roll(int sides) override { return others_.roll(sides); }

 private:
  RemainingSteps<V>& remaining_;
  AllSeats<V>& others_;
};

// Plays the card again up to now, takes the plan's steps, and leaves the rest of it to `all_seats`.
template <class V>
std::optional<typename V::Ending> finish_card(typename V::Game& game,
                                              const CardSteps<V>& card_steps,
                                              std::type_identity_t<std::span<const Step<V>>> plan,
                                              AllSeats<V>& all_seats) {
  RemainingSteps<V> remaining;
  remaining.put_first(plan);
  PlanExecutor<V> executor(remaining, all_seats);
  const StepReplayer<V> replayer(game, card_steps, executor);
  return play_card(game);
}

}  // namespace coinsim::seats

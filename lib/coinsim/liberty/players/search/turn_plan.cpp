#include "coinsim/liberty/players/search/turn_plan.h"

#include "coinsim/liberty/rules/moves/duties.h"

namespace coinsim::liberty {

TurnPlan plan_from(std::span<const Step> steps, Faction faction) {
  TurnPlan plan;
  bool rolled = false;
  bool in_later_action = false;
  for (const Step& step : steps) {
    rolled |= std::holds_alternative<step::Rolled>(step);
    if (!is_a_choice(step) || chooser_of(step) != faction) continue;
    const auto* ordered = std::get_if<step::Ordered>(&step);
    if (rolled && ordered == nullptr) continue;
    in_later_action |= rolled && ordered->opens;
    if (!in_later_action) plan.steps.push_back(step);
    in_later_action = in_later_action && ordered->order.verb != Verb::done;
  }
  return plan;
}

void rank(std::vector<TurnPlan>& plans) {
  std::ranges::stable_sort(plans, std::greater{}, &TurnPlan::value);
}

const step::Ordered* RemainingSteps::next_for(const Action& action) const {
  const auto* ordered = reversed_.empty() ? nullptr : std::get_if<step::Ordered>(&reversed_.back());
  const bool fits =
      ordered != nullptr && ordered->faction == action.faction && ordered->opens != action.begun();
  return fits ? ordered : nullptr;
}

bool RemainingSteps::give_next(Action& action) {
  const auto answer_is_next = [&] {
    return !reversed_.empty() && chooser_of(reversed_.back()) == action.faction &&
           std::holds_alternative<step::Answered>(reversed_.back());
  };
  if (action.begun() && answer_is_next()) action.game.resolve_leaders();
  while (action.begun() && answer_is_next()) reversed_.pop_back();
  while (const step::Ordered* next = next_for(action)) {
    const Order order = next->order;
    if (!check_with_duties(action, order)) {
      reversed_.pop_back();
      action.execute(order);
      return true;
    }
    if (!action.begun()) clear();
    if (!reversed_.empty()) reversed_.pop_back();
    if (order.verb == Verb::done) break;
  }
  return false;
}

std::optional<Answer> RemainingSteps::answer(const Question& question) {
  const auto* next = reversed_.empty() ? nullptr : std::get_if<step::Answered>(&reversed_.back());
  if (next == nullptr || next->faction != question.faction || next->topic != question.topic) {
    return std::nullopt;
  }
  const Answer meant = next->answer;
  reversed_.pop_back();
  return question.options.has(meant) ? std::optional(meant) : std::nullopt;
}

void RemainingSteps::abandon(const Action& action) {
  while (const step::Ordered* next = next_for(action)) {
    const bool last = next->order.verb == Verb::done;
    reversed_.pop_back();
    if (last) return;
  }
}

void PlanExecutor::act(Action& action) {
  while (!action.finished() && !action.game.halted()) {
    if (!remaining_.give_next(action)) return others_.act(action);
  }
}

Answer PlanExecutor::answer(Game& game, const Question& question) {
  const auto meant = remaining_.answer(question);
  return meant ? *meant : others_.answer(game, question);
}

}  // namespace coinsim::liberty

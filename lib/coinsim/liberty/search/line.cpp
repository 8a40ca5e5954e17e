#include "coinsim/liberty/search/line.h"

namespace coinsim::liberty {

Line::Line(const Action& action, Judge& judge, Sketch& sketch)
    : draft_(action), judge_(&judge), sketch_(&sketch), opens_(!action.begun()) {
  sketch.take_over(draft_.game);
  focus();
  value_ = value_now();
}

float Line::value_of_ending(Draft& draft) const {
  Action& action = draft.action;
  State& state = action.state;
  if (last_ && action.give(*last_)) return worthless;
  action.end_movement();
  if (action.terms.kind == Terms::Kind::turn) note_turn(action);
  if (action.terms.kind == Terms::Kind::stroke) {
    state.sequence = {};
    end_event_card(state);
  }
  settle(state);
  const Seating seating = seating_of(draft.game);
  return aim_of((*judge_)(state, seating), action.faction, seating);
}

float Line::value_now() const {
  Draft draft(draft_);
  return value_of_ending(draft);
}

float Line::value_after(const Order& order) const {
  return luck_ + sketch_->mean_over_dice([&] {
    Draft draft(draft_);
    draft.action.execute(order);
    return value_of_ending(draft);
  });
}

void Line::add(const Order& order, float value) {
  const int rolled = sketch_->dice_rolled();
  draft_.action.execute(order);
  orders_.push_back(order);
  value_ = value;
  focus();
  if (sketch_->dice_rolled() != rolled) luck_ = value - value_now();
}

bool Line::add_unvalued(const Order& order) {
  if (draft_.action.give(order)) return false;
  orders_.push_back(order);
  return true;
}

void Line::end_with(std::optional<Order> last) {
  last_ = last;
  value_ = luck_ + value_now();
}

Plan Line::plan() const {
  Plan plan{.value = value_};
  plan.steps.reserve(orders_.size() + 1);
  const auto add = [&](const Order& order) {
    plan.steps.emplace_back(step::Ordered{action().faction, order, opens_ && plan.steps.empty()});
  };
  std::ranges::for_each(orders_, add);
  if (!action().finished()) add({Verb::done});
  return plan;
}

}  // namespace coinsim::liberty

#include "coinsim/liberty/players/search/partial_turn.h"

namespace coinsim::liberty {

PartialTurn::PartialTurn(const Action& action, Judge& judge, FlowchartFill& filler)
    : copy_(action), judge_(&judge), filler_(&filler), opens_(!action.begun()) {
  filler.take_over(copy_.game);
  focus();
  value_ = value_now();
}

namespace {

// Leaves the game where the next faction would find it.
void end_action(Action& action) {
  State& state = action.state;
  action.end_movement();
  if (action.terms.kind == Terms::Kind::turn) note_turn(action);
  if (action.terms.kind == Terms::Kind::stroke) {
    state.sequence = {};
    end_event_card(state);
  }
  end_card_if_done(state);
}

}  // namespace

learn::Part PartialTurn::slopes() const {
  ActionCopy copy(copy_);
  end_action(copy.action);
  return judge_->slopes(copy.game.state, seating_of(copy.game), action().faction);
}

float PartialTurn::value_of_ending(ActionCopy& copy) const {
  if (last_ && copy.action.give(*last_)) return worthless;
  end_action(copy.action);
  const Seating seating = seating_of(copy.game);
  return aim_of((*judge_)(copy.game.state, seating), action().faction, seating);
}

float PartialTurn::value_now() const {
  ActionCopy copy(copy_);
  return value_of_ending(copy);
}

float PartialTurn::value_on_one_throw(const Order& order) const {
  ActionCopy copy(copy_);
  copy.action.execute(order);
  return value_of_ending(copy);
}

float PartialTurn::value_after(const Order& order) const {
  return luck_ + filler_->mean_over_dice([&] { return value_on_one_throw(order); });
}

void PartialTurn::add(const Order& order, float value) {
  const int rolled = filler_->dice_rolled();
  copy_.action.execute(order);
  orders_.push_back(order);
  value_ = value;
  if (filler_->dice_rolled() != rolled) luck_ = value - value_now();
}

bool PartialTurn::add_unvalued(const Order& order) {
  if (copy_.action.give(order)) return false;
  orders_.push_back(order);
  return true;
}

void PartialTurn::end_with(std::optional<Order> last) {
  last_ = last;
  value_ = luck_ + value_now();
}

TurnPlan PartialTurn::plan() const {
  TurnPlan plan{.value = value_};
  plan.steps.reserve(orders_.size() + 1);
  const auto add = [&](const Order& order) {
    plan.steps.emplace_back(step::Ordered{action().faction, order, opens_ && plan.steps.empty()});
  };
  std::ranges::for_each(orders_, add);
  if (!action().finished()) add({Verb::done});
  return plan;
}

}  // namespace coinsim::liberty

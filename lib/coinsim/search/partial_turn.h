// Internal. A turn in the making: some orders, the board after them, and what that is worth.
#pragma once

#include <list>

#include "coinsim/search/outlook.h"

namespace coinsim::search {

template <class V>
class PartialTurn {
 public:
  static constexpr float worthless = -1000;

  PartialTurn(const Action<V>& action, Judge<V>& judge, FlowchartFill<V>& filler)
      : copy_(action), judge_(&judge), filler_(&filler), opens_(!action.begun()) {
    filler.take_over(copy_.game);
    focus();
    value_ = value_now();
  }

  const Action<V>& action() const { return copy_.action; }
  const std::vector<Order<V>>& orders() const { return orders_; }

  // If the action ended here.
  float value() const { return value_; }
  bool can_end() const { return action().finished() || action().allows({Verb<V>::done}); }

  // Here and below, a series of orders that gives itself may stand for an order.
  bool allows(const Order<V>& order) const { return action().allows(order); }
  bool allows(const auto& series) const { return series.is_legal(action()); }

  // For a legal order. Dice are averaged over.
  float value_after(const auto& next) const {
    return luck_ + filler_->mean_over_dice([&] { return value_on_one_throw(next); });
  }
  float value_on_usual_dice(const auto& next) const { return luck_ + value_on_one_throw(next); }

  void add(const Order<V>& order) { add(order, value_after(order)); }
  void add(const auto& next, float value) {
    const int rolled = filler_->dice_rolled();
    give(copy_.action, next, [&](const Order<V>& order) { orders_.push_back(order); });
    value_ = value;
    if (filler_->dice_rolled() != rolled) luck_ = value - value_now();
  }

  // For a step towards `end_with`, which then finds the value. False if the order is illegal.
  bool add_unvalued(const Order<V>& order) {
    if (!action().allows(order)) return false;
    copy_.action.execute(orders_.emplace_back(order));
    return true;
  }

  // An order that must come last counts in every value until it is given.
  void end_with(std::optional<Order<V>> last) {
    last_ = last;
    value_ = luck_ + value_now();
  }

  // Makes the values of this turn's next orders quick to find.
  void focus() const { judge_->anchor(action().state, seating_of(copy_.game)); }
  const Judge<V>& judge() const { return *judge_; }

  // Those of the Judge, if the action ended here.
  learn::Part slopes() const {
    Copy copy(copy_);
    end_action(copy.action);
    return judge_->slopes(copy.game.state, seating_of(copy.game), action().faction);
  }

  TurnPlan<V> plan() const {
    TurnPlan<V> plan{.value = value_};
    plan.steps.reserve(orders_.size() + 1);
    const auto add = [&](const Order<V>& order) {
      plan.steps.emplace_back(Ordered<V>{action().faction, order, opens_ && plan.steps.empty()});
    };
    std::ranges::for_each(orders_, add);
    if (!action().finished()) add({Verb<V>::done});
    return plan;
  }

 private:
  struct Copy {
    explicit Copy(const Action<V>& original) : game(original.game), action(original, game) {
      game.stop_watching();
    }
    Copy(const Copy& other) : Copy(other.action) {}
    Copy& operator=(const Copy&) = delete;

    Game<V> game;
    Action<V> action;
  };

  static void give(Action<V>& action, const Order<V>& order, const auto& note) {
    action.execute(order);
    note(order);
  }
  static void give(Action<V>& action, const auto& series, const auto& note) {
    series.give(action, note);
  }

  float value_of_ending(Copy& copy) const {
    if (last_ && !copy.action.allows(*last_)) return worthless;
    if (last_) copy.action.execute(*last_);
    end_action(copy.action);
    const Seating<V> seating = seating_of(copy.game);
    return aim_of((*judge_)(copy.game.state, seating), action().faction, seating);
  }
  float value_on_one_throw(const auto& next) const {
    Copy copy(copy_);
    give(copy.action, next, [](const Order<V>& /*order*/) {});
    return value_of_ending(copy);
  }
  float value_now() const {
    Copy copy(copy_);
    return value_of_ending(copy);
  }

  Copy copy_;
  Judge<V>* judge_;
  FlowchartFill<V>* filler_;
  bool opens_;
  std::vector<Order<V>> orders_;
  std::optional<Order<V>> last_;
  float value_ = 0;
  float luck_ = 0;  // the turn goes on from middling dice; this is the mean's lead over them
};

// These hold references into themselves, so they stay where they are made.
template <class V>
using PartialTurns = std::list<PartialTurn<V>>;

template <class V>
void keep_best(PartialTurns<V>& partials, std::size_t most) {
  partials.sort([](const auto& a, const auto& b) { return a.value() > b.value(); });
  while (partials.size() > most) partials.pop_back();
}

}  // namespace coinsim::search

// Internal. A turn in the making: some orders, the board after them, and what that is worth.
#pragma once

#include "coinsim/liberty/players/search/flowchart_fill.h"
#include "coinsim/liberty/players/search/judge.h"
#include "coinsim/liberty/players/search/turn_plan.h"

namespace coinsim::liberty {

class PartialTurn {
 public:
  static constexpr float worthless = -1000;

  PartialTurn(const Action& action, Judge& judge, FlowchartFill& filler);

  const Action& action() const { return copy_.action; }
  const std::vector<Order>& orders() const { return orders_; }
  // If the action ended here.
  float value() const { return value_; }
  bool can_end() const { return action().finished() || action().allows({Verb::done}); }

  // For a legal order. Dice are averaged over.
  float value_after(const Order& order) const;
  float value_on_usual_dice(const Order& order) const { return luck_ + value_on_one_throw(order); }
  void add(const Order& order) { add(order, value_after(order)); }
  void add(const Order& order, float value);

  // For a step towards `end_with`, which then finds the value. False if the order is illegal.
  bool add_unvalued(const Order& order);
  // An order that must come last, such as Reward Loyalty, counts in every value until it is given.
  void end_with(std::optional<Order> last);

  // Makes the values of this turn's next orders quick to find.
  void focus() const { judge_->anchor(action().state, seating_of(copy_.game)); }

  const Judge& judge() const { return *judge_; }
  // Those of Judge::slopes, if the action ended here.
  learn::Part slopes() const;

  TurnPlan plan() const;

 private:
  float value_of_ending(ActionCopy& copy) const;
  float value_on_one_throw(const Order& order) const;
  float value_now() const;

  ActionCopy copy_;
  Judge* judge_;
  FlowchartFill* filler_;
  bool opens_;
  std::vector<Order> orders_;
  std::optional<Order> last_;
  float value_ = 0;
  float luck_ = 0;  // the turn goes on from middling dice; this is the mean's lead over them
};

}  // namespace coinsim::liberty

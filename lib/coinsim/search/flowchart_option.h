// Internal. The turns that a non-player could carry out, whatever its flowchart would select.
#pragma once

#include "coinsim/search/volume.h"

namespace coinsim::search {

// With neither member, it is the flowchart's own choice.
template <class V>
struct FlowchartOption {
  using NonPlayer = typename V::Search::NonPlayer;

  std::optional<Order<V>> order;  // a Pass, an Event or one Battle
  VerbSet<V> verbs;               // or a Command and Special Activity, as their boxes do them

  bool is_own_choice() const { return !order && !verbs; }
  bool is_one_battle() const { return order && order->verb > Verb<V>::shaded; }

  void carry_out(Action<V>& action, NonPlayer& non_player) const {
    if (is_own_choice()) return non_player.NonPlayer::act(action);
    order ? action.execute(*order) : follow_boxes(action, verbs, non_player);
    wind_up(action);
  }
};

// The own choice comes first. Several may come to the same.
template <class V>
std::vector<FlowchartOption<V>> flowchart_options(const Action<V>& turn) {
  std::vector<FlowchartOption<V>> options(1);
  for (const auto choice : (turn.terms.verbs & VerbSet<V>::range(Verb<V>::pass, Verb<V>::shaded))) {
    options.push_back({Order<V>{choice}});
  }
  add_boxes(turn, options);
  return options;
}

// The non-player, but for its next turn.
template <class V>
class FlowchartOptionPlayer : public V::Search::NonPlayer {
 public:
  explicit FlowchartOptionPlayer(const FlowchartOption<V>& option = {}) : option_(option) {}

  void act(Action<V>& action) override {
    if (action.begun()) return wind_up(action);  // a flowchart cannot take up an action half way
    if (!option_ || !action.is_turn()) return V::Search::NonPlayer::act(action);
    std::exchange(option_, std::nullopt).value().carry_out(action, *this);
  }

 private:
  std::optional<FlowchartOption<V>> option_;
};

// The Commands and Special Activities that a faction uses in these steps.
template <class V>
VerbSet<V> activities_in(Steps<V> steps, Faction<V> faction) {
  VerbSet<V> used;
  for (const Step<V>& step : steps) {
    const auto* ordered = std::get_if<Ordered<V>>(&step);
    if (ordered != nullptr && ordered->faction == faction) used |= activities_of(*ordered);
  }
  return used;
}

}  // namespace coinsim::search

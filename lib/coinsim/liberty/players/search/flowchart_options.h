// Internal. The turns that a non-player could carry out, whatever its flowchart would select.
#pragma once

#include <vector>

#include "coinsim/liberty/players/non_player/non_player.h"
#include "coinsim/liberty/rules/sequence/sequence.h"

namespace coinsim::liberty {

// With neither member, it is the flowchart's own choice.
struct FlowchartOption {
  std::optional<Order> order;  // a Pass, an Event or one Battle
  VerbSet verbs;               // or a Command and Special Activity, as their boxes do them

  bool is_own_choice() const { return !order && !verbs; }
  void carry_out(Action& action, NonPlayer& non_player) const;
};

// The own choice comes first. Several may come to the same.
std::vector<FlowchartOption> flowchart_options(const Action& turn);

// The non-player, but for its next turn.
class FlowchartOptionPlayer : public NonPlayer {
 public:
  explicit FlowchartOptionPlayer(const FlowchartOption& option) : option_(option) {}

  void act(Action& action) override;

 private:
  std::optional<FlowchartOption> option_;
};

// The Commands and Special Activities that a faction uses in these steps.
VerbSet activities_in(std::span<const Step> steps, Faction faction);

}  // namespace coinsim::liberty

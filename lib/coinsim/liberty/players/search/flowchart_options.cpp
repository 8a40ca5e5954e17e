#include "coinsim/liberty/players/search/flowchart_options.h"

#include "coinsim/liberty/rules/commands/rules.h"
#include "coinsim/liberty/rules/moves/duties.h"

namespace coinsim::liberty {

void FlowchartOption::carry_out(Action& action, NonPlayer& non_player) const {
  if (order) return action.execute(*order);
  verbs ? non_player.execute(action, verbs) : non_player.NonPlayer::act(action);
}

std::vector<FlowchartOption> flowchart_options(const Action& turn) {
  const VerbSet verbs = turn.terms.verbs;
  std::vector<FlowchartOption> options(1);
  for (const Verb choice : (verbs & VerbSet::range(Verb::pass, Verb::shaded))) {
    options.push_back({Order{choice}});
  }
  for (const Space space : battle_spaces(turn.state, turn.faction)) {
    if (turn.allows({Verb::battle, space})) options.push_back({Order{Verb::battle, space}});
  }
  for (const Verb command : (verbs & all_commands)) {
    options.push_back({.verbs = command});
    for (const Verb special : (verbs & all_specials)) {
      options.push_back({.verbs = {command, special}});
    }
  }
  return options;
}

void FlowchartOptionPlayer::act(Action& action) {
  if (action.begun()) return wind_up(action);  // a flowchart cannot take up an action half way
  if (!option_ || action.terms.kind != Terms::Kind::turn) return NonPlayer::act(action);
  std::exchange(option_, std::nullopt).value().carry_out(action, *this);
}

VerbSet activities_in(std::span<const Step> steps, Faction faction) {
  VerbSet used;
  for (const Step& step : steps) {
    const auto* ordered = std::get_if<step::Ordered>(&step);
    if (ordered == nullptr || ordered->faction != faction) continue;
    used |= activity_of(ordered->order.verb, faction);
    if (uses_common_cause(faction, ordered->order)) used |= Verb::common_cause;
  }
  return used;
}

}  // namespace coinsim::liberty

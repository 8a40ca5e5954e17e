#include "coinsim/liberty/players/search/flowchart_fill.h"

#include "coinsim/liberty/players/search/search.h"
#include "coinsim/liberty/rules/commands/rules.h"
#include "coinsim/liberty/rules/moves/duties.h"

namespace coinsim::liberty {
namespace {

// Two Active units make a point of Force, and one left Underground a point of loss (3.6.3, 3.6.5).
Answer units_to_activate(const Game& game, const Question& question) {
  const Piece hidden = underground_of(side_of(question.faction));
  const int spare = static_cast<int>(question.most()) - 1;
  const int odd_one = (spare + game.state.count(as_active(hidden), question.about.space)) % 2;
  return answer_of(std::max(0, spare - odd_one));
}

}  // namespace

void FlowchartFill::take_over(Game& game) {
  game.dice = game.choices = {};
  game.old_rules = {};
  game.seat(*this);
}

void FlowchartFill::act(Action& action) {
  action.begun() ? wind_up(action) : flowchart_.act(action);
}

Answer FlowchartFill::answer(Game& game, const Question& question) {
  if (game.non_players.has(question.faction)) return flowchart_.answer(game, question);
  switch (question.topic) {
    case Topic::stroke: return Answer::no;
    case Topic::activate: return units_to_activate(game, question);
    case Topic::take:
      return answer_of(game.state[pieces_of(question.faction)].highest(question.spaces()).front());
    default: return flowchart_.answer(game, question);
  }
}

// An orthogonal array. The nine throws are the points of a 3 by 3 grid, and each die reads the grid
// along a line of another slope. So every die shows each face three times, and any two of the first
// four show each pair of faces once.
int FlowchartFill::roll(int /*sides*/) {
  constexpr std::array<std::pair<int, int>, 6> steps{
      {{1, 0}, {0, 1}, {1, 1}, {1, 2}, {2, 0}, {0, 2}}};
  const auto [across, down] = steps[rolled_++ % steps.size()];
  return (across * throw_ + down * (throw_ / 3) + usual_pips_ - 1) % 3 + 1;
}

void add_boxes(const Action& turn, std::vector<FlowchartOption>& options) {
  for (const Space space : battle_spaces(turn.state, turn.faction)) {
    if (turn.allows({Verb::battle, space})) options.push_back({Order{Verb::battle, space}});
  }
  for (const Verb command : (turn.terms.verbs & all_commands)) {
    options.push_back({.verbs = command});
    for (const Verb special : (turn.terms.verbs & all_specials)) {
      options.push_back({.verbs = {command, special}});
    }
  }
}

}  // namespace coinsim::liberty

#include "coinsim/liberty/analysis/adviser.h"

#include "coinsim/liberty/analysis/advice.h"

namespace coinsim::liberty {

void Adviser::act(Action& action) {
  if (action.terms.kind != Terms::Kind::turn) return NonPlayer::act(action);
  const Decision decision{action.state, action.faction, true};
  std::vector<Option> options = options_for(decision);
  // By now the moment for a Brilliant Stroke has passed.
  std::erase_if(options, [](const Option& option) {
    return option.kind == Option::Kind::stroke || option.kind == Option::Kind::treaty;
  });
  // The search deals decks of its own, and never sees this game's.
  chance::Stream& stream = action.game.choices.stream;
  const std::uint64_t high = stream.next();
  const sim::Plan plan{
      .trials = games_per_option, .seed = high << 32 | stream.next(), .threads = 1};
  const Option& best = options[race(decision, options, plan).front()];
  if (best.kind != Option::Kind::flowchart) stream = fixed_ties;
  carry_out(best, action, *this);
}

}  // namespace coinsim::liberty

#include "coinsim/liberty/players/non_player/random_player.h"

#include "coinsim/liberty/rules/moves/duties.h"
#include "coinsim/liberty/rules/moves/orders.h"

namespace coinsim::liberty {
namespace {

template <class Set>
auto any_of(Set set, chance::Stream& stream) {
  for (int skip = stream.below(set.size()); skip > 0; --skip) set -= set.front();
  return set.front();
}

std::optional<Order> any_order(const Action& action, const OrderFilter& part,
                               chance::Stream& stream) {
  std::optional<Order> chosen;
  int seen = 0;
  const auto consider = [&](const Order& order) {
    if (stream.below(++seen) == 0) chosen = order;
  };
  for_each_order(action, part, std::cref(consider));
  return chosen;
}

}  // namespace

// A verb first, or the thousand ways to March would crowd out all else.
Order random_order(const Action& action, chance::Stream& stream) {
  for (VerbSet verbs = open_verbs(action); verbs;) {
    const Verb verb = any_of(verbs, stream);
    if (const auto order = any_order(action, {verb}, stream)) return *order;
    verbs -= verb;
  }
  return {};
}

void RandomPlayer::act(Action& action) {
  while (!action.finished() && !action.game.halted()) {
    action.execute(random_order(action, action.game.choices.stream));
  }
}

Answer RandomPlayer::answer(Game& game, const Question& question) {
  chance::Stream& stream = game.choices.stream;
  // Seldom, so that a Brilliant Stroke is not always spent on the first card.
  if (question.topic == Topic::stroke && stream.below(8) != 0) return Answer::no;
  return any_of(open_answers(game, question), stream);
}

}  // namespace coinsim::liberty

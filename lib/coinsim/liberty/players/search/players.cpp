#include "coinsim/liberty/players/search/players.h"

#include "coinsim/learn/weights.h"

template class coinsim::search::SearchPlayer<coinsim::liberty::Volume>;
template class coinsim::search::TruncatedRollout<coinsim::liberty::Volume>;

namespace coinsim::liberty {

std::string_view Volume::Search::built_in_weights() {
  static constexpr std::string_view bytes =
#include "weights/liberty.weights.inc"
      ;
  return bytes;
}

void Volume::Search::give_habits(Judge& judge, RandomStreams streams, Faction faction) {
  judge.habits = habits_in(streams)[faction];
}

// Where the evaluator is at its worst, the others must not be taken to share its blind spots. So
// they get weights that were trained apart, and that no seat plays with.
const Evaluator& Volume::Search::opponents_of(const Evaluator& evaluator, const State& state) {
  if (!state.calendar.is_last_year()) return evaluator;
  static constexpr std::string_view bytes =
#include "weights/opponents.weights.inc"
      ;
  static const Evaluator opponents(std::make_shared<const learn::Weights>(
      learn::parse_weights(bytes, shape(), "the opponents' weights")));
  return opponents;
}

}  // namespace coinsim::liberty

#include "coinsim/falling_sky/players/search/players.h"

#include "coinsim/falling_sky/players/non_player/turn.h"

template class coinsim::search::SearchPlayer<coinsim::falling_sky::Volume>;
template class coinsim::search::TruncatedRollout<coinsim::falling_sky::Volume>;

namespace coinsim::falling_sky {

std::string_view Volume::Search::built_in_weights() {
  static constexpr std::string_view bytes =
#include "weights/falling-sky.weights.inc"
      ;
  return bytes;
}

bool end_is_near(const State& state, int cards) {
  const Calendar& calendar = state.calendar;
  const bool is_showing = calendar.current == Card::winter || calendar.is_frost();
  if (calendar.is_first_of_pax() || (!is_showing && next_winter(calendar).first > cards + 1)) {
    return false;
  }
  return calendar.is_last_year() ||
         those(all_seats, [all = margins(state)](Faction faction) { return all[faction] > -2; });
}

void add_boxes(const Action& turn, std::vector<FlowchartOption>& options) {
  for_each_order(turn, {battle_specials | Verb::battle},
                 [&](const Order& order) { options.push_back({order}); });
  for (const Verb command : {Verb::recruit, Verb::rally, Verb::march, Verb::battle}) {
    if (!turn.check_verb(command)) options.push_back({.verbs = command});
  }
}

void follow_boxes(Action& action, VerbSet verbs, NonPlayer& /*non_player*/) {
  const Flowchart& chart = chart_of(action.army);
  Turn turn(action);
  (verbs == Verb::march ? chart.march : verbs == Verb::battle ? chart.battle : chart.muster)(turn);
}

}  // namespace coinsim::falling_sky

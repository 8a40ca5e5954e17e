// Cards 97 to 104.
#include "coinsim/liberty/rules/events/halves.h"
#include "coinsim/liberty/victory.h"

namespace coinsim::liberty::cards {
namespace {

// Whichever of the Patriots and Indians leads in its second victory condition, if either does.
FactionSet frontier_leader(const State& state) {
  const int lead = margins(score_of(state), patriots).second;
  if (lead == 0) return {};
  return lead > 0 ? patriots : indians;
}

// 97
void royals_commit(Game& game) {
  game.state.add_resources(game.state.crc > game.state.cbc ? french : british, 5);
}

// 98
void overconfident_at_home(Game& game) {
  game.state.add_resources(game.state.crc > game.state.cbc ? british : french, -3);
}

// 99, 100
void conflict_goes_the_other_way(Game& game) {
  State& state = game.state;
  (state.crc > state.cbc ? state.crc : state.cbc) -= std::abs(state.crc - state.cbc) / 2;
}

// 101, 104
void floods_or_hurricane(Game& game) {
  for (const Faction ahead : frontier_leader(game.state)) game.state.add_resources(ahead, -2);
}

// 102, 103
void frontier_war_or_severe_winter(Game& game) {
  for (const Faction ahead : frontier_leader(game.state)) {
    Event(game, ahead).anywhere(remove(1, forts_and_villages & pieces_of(ahead)));
  }
}

constexpr std::array winter_events{royals_commit,
                                   overconfident_at_home,
                                   conflict_goes_the_other_way,
                                   conflict_goes_the_other_way,
                                   floods_or_hurricane,
                                   frontier_war_or_severe_winter,
                                   frontier_war_or_severe_winter,
                                   floods_or_hurricane};

}  // namespace
}  // namespace coinsim::liberty::cards

void coinsim::liberty::execute_winter_event(Game& game, Card card) {
  cards::winter_events[index(card) - index(Card::first_winter)](game);
  game.resolve_leaders();
}

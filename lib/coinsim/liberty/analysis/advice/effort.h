// Internal. How many games advice and `status` play. They are counts and never times, so that a
// seed gives one answer, and are sized to take a few seconds on two cores.
#pragma once

#include "coinsim/liberty/players/seats/lineup.h"

namespace coinsim::liberty {

// About how long a card takes at this table, where 1 is a card between four `quick`.
inline double cost_of_card(const Lineup& lineup) {
  const auto searchers = static_cast<double>(std::ranges::count_if(lineup.play.values, searches));
  return searchers == 0 ? 0.01 : 0.4 + 0.15 * searchers;
}

// The same for a whole game from here. With its luck taken off, the last Campaign is played twice.
inline double cost_of_game(const Calendar& calendar, const Lineup& lineup) {
  const int before_last =
      pile_size * (calendar.last_year - calendar.first_year) - calendar.cards_played();
  const int in_last = std::clamp(before_last + pile_size, 3, pile_size);
  return cost_of_card(lineup) * (std::max(0, before_last) + 3.5 * in_last);
}

}  // namespace coinsim::liberty

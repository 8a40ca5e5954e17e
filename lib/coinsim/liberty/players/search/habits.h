// Internal. How one seat's judgement differs from another's.
//
// The evaluator is at its worst in the last Campaign, and a player that always slips in the same
// places can be played against. No person would repeat those slips, so nothing should count on
// them. So in each game each seat weighs every unit of the network a little more or less, and
// nobody is told how. Chances and the look-ahead then average over many sets of slips.
#pragma once

#include "coinsim/chance/ranges.h"
#include "coinsim/learn/network.h"
#include "coinsim/liberty/players/search/search.h"
#include "coinsim/liberty/rules/game/step.h"
#include "coinsim/liberty/types.h"

namespace coinsim::liberty {

// What each unit of the trunk is multiplied by.
using Habits = learn::Row<learn::trunk_width>;

// The replays of a game's last Campaign have its habits.
inline PerFaction<Habits> habits_in(RandomStreams streams) {
  chance::Stream stream(streams.seed, streams.game % chance::first_game::of_replays,
                        chance::habits_lane);
  PerFaction<Habits> all;
  for (Habits& habits : all.values) {
    for (std::size_t unit = 0, signs = 0; unit < habits.size(); ++unit, signs >>= 1) {
      if (unit % 32 == 0) signs = stream.next();
      habits[unit] = 1 + (signs % 2 == 0 ? 1.0F : -1.0F) * search_settings.size_of_habits;
    }
  }
  return all;
}

}  // namespace coinsim::liberty

// Internal. Tables of small positions, and what chapter 8 has a non-player do in each.
#pragma once

#include <initializer_list>

#include "coinsim/falling_sky/types.h"

namespace coinsim::falling_sky {

struct ChartCase {
  // Settings for `board`, between bars. The card is 47, which every faction declines. Besides:
  // `die=N` is what every D6 shows (else 6), `player=FACTION`, `second` Eligible, `frost`,
  // `last-year`, and `score=N` for the Romans, by enemy Allies in the north and west.
  const char* board;
  // The rules of the boxes that it goes through, with repeats left out. Null if any will do.
  const char* rules;
  // Between semicolons, or between ampersands where they may come in any order. Null likewise.
  const char* orders;
  // Settings that must be true afterwards.
  const char* after = "";
};
using ChartCases = std::initializer_list<ChartCase>;

// Each case is played with several seeds, so that none passes by a lucky tie.
void expect_turns(Faction faction, ChartCases cases);
void expect_quarters(Faction faction, ChartCases cases);
// The faction is a player and gives the orders, and the non-players answer.
void expect_replies(Faction faction, ChartCases cases);

}  // namespace coinsim::falling_sky

// Internal. Dice that are random, unless someone at the table has rolled them.
#pragma once

#include "coinsim/chance/stream.h"

namespace coinsim::record {

class TableDice {
 public:
  virtual ~TableDice() = default;
  // 0 leaves this die to chance.
  virtual int roll(int sides) = 0;
};

struct Dice {
  chance::Stream stream{0, 0};
  TableDice* table = nullptr;

  int roll(int sides) {
    const int given = table != nullptr ? table->roll(sides) : 0;
    return given != 0 ? given : stream.roll(sides);
  }
};

// Names one game's luck. The deck, and each card's dice, have streams of their own, so that two
// games which part ways still meet the same luck on later cards.
struct RandomStreams {
  std::uint64_t seed = 0;
  std::uint64_t game = 0;

  chance::Stream deck() const { return {seed, game, 0}; }
  chance::Stream dice(int card) const { return {seed, game, 1 + 2 * static_cast<unsigned>(card)}; }
  chance::Stream choices(int card) const {
    return {seed, game, 2 + 2 * static_cast<unsigned>(card)};
  }
};

}  // namespace coinsim::record

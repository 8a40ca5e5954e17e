// Internal. The moves that are legal where a game is held.
#pragma once

#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/rules/moves/orders.h"
#include "coinsim/liberty/session.h"

namespace coinsim::liberty {

// A Move is a Step in a few bytes.
struct MoveCode {
  static Move of(Faction faction, const Order& order);
  // A record reads a value as the answer to the first choice that it fits, so it must be written
  // once more for each choice just before it that had only that answer.
  static Move of(const step::Answered& answered, int repeats);
  static Move of(const Step& chance);
  static Step step(const Move& move);
};

std::vector<Move> legal_moves(const GameHistory& history, const OrderFilter& filter = {});

// How many sequences of so many moves there are. One that ends the game sooner is not counted.
std::int64_t count_sequences(const GameHistory& history, int depth);

}  // namespace coinsim::liberty

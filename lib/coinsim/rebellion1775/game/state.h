// Internal. What a game is played with, and all that is in plain sight on the table.
#pragma once

#include <type_traits>

#include "coinsim/rebellion1775/game/board.h"
#include "coinsim/rebellion1775/game/cards.h"

namespace coinsim::rebellion1775 {

inline constexpr int natives_in_stockpile = 4;

// What comes in the box.
struct Box {
  Board board = practice_board();
  Decks decks = practice_decks(board);
  Dice dice = standard_dice();
};

// Both sides draw on one pile of Natives. A count is below zero while a position has more units
// than the box, so that the excess leaves the game as it is lost.
class Stockpile {
 public:
  int& of(Side side, Kind kind) { return units_[owner(side, kind)][kind]; }
  int of(Side side, Kind kind) const { return units_[owner(side, kind)][kind]; }

  // Takes as many of `wanted` as there are, and returns that number.
  int take(Side side, Kind kind, int wanted) {
    const int taken = std::clamp(of(side, kind), 0, wanted);
    of(side, kind) -= taken;
    return taken;
  }

  bool operator==(const Stockpile&) const = default;

 private:
  static Side owner(Side side, Kind kind) { return kind == Kind::natives ? Side::british : side; }

  Armies units_{};
};

// The hands are kept apart, and a deck has no order: a card is picked from it as it is drawn. So
// whoever is shown a State learns no secret.
struct State {
  Forces forces;
  Armies fled{};
  Stockpile stockpile;
  ByFaction<CardSet> played{};  // the discards, and a Truce that is face up
  ByFaction<bool> moved{};      // in this round
  int first_round = 1;
  int round = 1;
  bool over = false;

  int turns_taken(Faction faction) const { return round - first_round + (moved[faction] ? 1 : 0); }

  bool operator==(const State&) const = default;
};
static_assert(std::is_trivially_copyable_v<State> && sizeof(State) <= 1400);

// An empty one is not known, or has run out.
using Hands = ByFaction<CardSet>;

// The first round, with every other cube in the stockpile.
State state_with(const Board& board, const Forces& forces, const Armies& fled = {});

// In Colonies, or in points for Cities.
BySide<int> score(const Board& board, const State& state);

}  // namespace coinsim::rebellion1775

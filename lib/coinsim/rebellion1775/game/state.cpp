#include "coinsim/rebellion1775/game/state.h"

namespace coinsim::rebellion1775 {

int natives_in(const Forces& forces) {
  int natives = 0;
  for (const AreaId area : forces.independent()) natives += forces.independent_natives(area);
  for (const Side side : sides) {
    for (const AreaId area : forces.occupied(side)) {
      natives += forces.army(side, area)[Kind::natives];
    }
  }
  return natives;
}

State state_with(const Board& board, const Forces& forces, const Armies& fled) {
  State state{.forces = forces, .fled = fled};
  int natives = natives_in(board.start) + natives_in_stockpile - natives_in(forces);
  for (const Side side : sides) {
    Army left = cubes[side] - fled[side];
    for (const AreaId area : forces.occupied(side)) left = left - forces.army(side, area);
    for (const Kind kind : kinds) state.stockpile.of(side, kind) = left[kind];
    natives -= fled[side][Kind::natives];
  }
  state.stockpile.of(Side::british, Kind::natives) = std::max(natives, 0);
  return state;
}

BySide<int> score(const Board& board, const State& state) {
  BySide<int> colonies{};
  for (const Side side : sides) colonies[side] = board.controlled(state.forces, side).size();
  return colonies;
}

}  // namespace coinsim::rebellion1775

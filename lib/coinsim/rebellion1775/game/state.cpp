#include "coinsim/rebellion1775/game/state.h"

namespace coinsim::rebellion1775 {

State state_with(const Board& board, const Forces& forces, const Armies& fled) {
  const int round = board.scenario.first_round;
  State state{.forces = forces, .fled = fled, .first_round = round, .round = round};
  const Armies units = forces.units();
  for (const Side side : sides) {
    const Army left = cubes_in_box[side] - units[side] - fled[side];
    for (const Kind kind : kinds) state.stockpile.of(side, kind) = left[kind];
  }
  // Natives that start neither on the board nor in the stockpile are out of the game.
  const int in_game = natives_in(board.start.units()) + natives_in_stockpile;
  const int in_play = natives_in(units) + natives_in(fled);
  state.stockpile.of(Side::british, Kind::natives) =
      std::min(std::max(in_game, in_play), natives_in_box) - in_play;
  return state;
}

BySide<int> score(const Board& board, const State& state) {
  BySide<int> points{};
  for (const Side side : sides) {
    if (board.scenario.scoring == Scoring::colonies) {
      points[side] = board.controlled(state.forces, side).size();
    }
    for (const AreaId city : state.forces.flags(side)) {
      points[side] += board.regions[board.region_of[city]].points;
    }
  }
  return points;
}

}  // namespace coinsim::rebellion1775

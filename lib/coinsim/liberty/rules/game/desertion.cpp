#include "coinsim/liberty/rules/game/desertion.h"

namespace coinsim::liberty {
namespace {

void desert(Game& game, Faction chooser, PieceSet kinds, int number) {
  for (; number > 0; --number) {
    const Space space = *game.ask_space(Topic::desert, chooser, game.state.with(kinds), Need::must,
                                        {.pieces = kinds});
    const PieceSet there = kinds.several() ? kinds & game.state.in(space).kinds() : kinds;
    game.remove(game.ask_piece(Topic::remove, chooser, there, space), 1, space);
  }
}

int deserters(const Game& game, PieceSet kinds) { return game.state.on_map(kinds) / 5; }

}  // namespace

// 6.6.1: the Indians choose the first of each kind.
void patriot_desertion(Game& game) {
  const int militiamen = deserters(game, militia);
  const int continentals = deserters(game, Piece::continental);
  desert(game, Faction::indians, militia, std::min(militiamen, 1));
  desert(game, Faction::indians, Piece::continental, std::min(continentals, 1));
  desert(game, Faction::patriots, militia, militiamen - 1);
  desert(game, Faction::patriots, Piece::continental, continentals - 1);
  game.resolve_leaders();
}

// 6.6.2: the French choose the first.
void tory_desertion(Game& game) {
  const int tories = deserters(game, Piece::tory);
  desert(game, Faction::french, Piece::tory, std::min(tories, 1));
  desert(game, Faction::british, Piece::tory, tories - 1);
  game.resolve_leaders();
}

}  // namespace coinsim::liberty

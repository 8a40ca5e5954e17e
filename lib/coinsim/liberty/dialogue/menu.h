// Internal. Short lists of choices, which lead from Command to space to pieces.
#pragma once

#include "coinsim/liberty/session/move.h"

namespace coinsim::liberty {

struct MenuItem {
  std::string key;  // what to type
  std::string label;
  std::string note;
  std::vector<Move> moves;  // one is played, and several make the next menu
  std::string line;         // with no moves, it stands for typing this
  bool is_idle = false;     // it would only spend Resources
};
using Menu = std::vector<MenuItem>;

// All that may be done now. Cards and dice have none, since their numbers speak for themselves.
Menu main_menu(const GameHistory& history);

// These legal moves, grouped by the first thing in which they differ.
Menu grouped_menu(const GameHistory& history, const std::vector<Move>& moves);

// What that menu asks of several orders: "Where?", "How many Tories?"
std::string question_among(const std::vector<Move>& moves);

// Each on its own line.
Menu flat_menu(const GameHistory& history, const std::vector<Move>& moves);

// With a, b, c for keys, so that it can stand beside a numbered menu.
Menu lettered(Menu menu);

std::string menu_text(const Menu& menu);

}  // namespace coinsim::liberty

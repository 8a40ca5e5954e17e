// Internal. The pages that show the map: the board of a game in play, and a review.
#pragma once

#include "coinsim/liberty/analysis/review/review.h"
#include "coinsim/liberty/pictures/map.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {

inline bool is_page(std::string_view path) { return text::slug(path).ends_with(".html"); }

// A page whose controls, words and map are all in view, and that keeps its place on a reload.
struct Panes {
  std::string controls;
  std::string words;
  std::string map;
  std::string scripts;
  std::string head;
};
std::string page_of_panes(std::string_view title, const Panes& panes);

struct BoardPage {
  std::string title;
  std::string situation;
  std::string moves;
  std::string cards;
};
// It reloads itself, even once the game is over, since that can be undone.
std::string board_page(const State& state, Marks marks, const BoardPage& words);

std::string review_page(const std::string& title, const GameHistory& game, const Review& result,
                        FactionSet factions, const std::vector<std::string>& notes);

}  // namespace coinsim::liberty

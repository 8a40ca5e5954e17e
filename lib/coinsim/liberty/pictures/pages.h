// Internal. HTML pages, each one file that needs no other. Their markup is in pages/.
#pragma once

#include <map>

#include "coinsim/liberty/analysis/review/review.h"
#include "coinsim/liberty/pictures/map.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {

// Puts each value, which is markup, in the place of its {{name}}. What is put in is not read again.
std::string filled(std::string_view pattern, const std::map<std::string_view, std::string>& values);
// These escape their text.
std::string whole_page(std::string_view title, const std::string& body, std::string_view head = {});
std::string note_paragraphs(const std::vector<std::string>& notes);

inline bool is_page(std::string_view path) { return text::slug(path).ends_with(".html"); }

struct BoardPage {
  std::string title;
  std::string situation;
  std::string moves;
  std::string cards;
};
// It reloads itself until the game is over.
std::string board_page(const State& state, const Marks& marks, const BoardPage& words);

std::string review_page(const std::string& title, const GameHistory& game, const Review& result,
                        FactionSet factions, const std::vector<std::string>& notes);

}  // namespace coinsim::liberty

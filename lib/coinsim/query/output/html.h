// Internal. HTML pages, each one file that needs no other. Their markup is in pages/.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace coinsim::query {

// Puts each value, which is markup, in the place of its {{name}}. What is put in is not read again.
std::string filled(std::string_view pattern, const std::map<std::string_view, std::string>& values);
// These escape the title and the notes.
std::string whole_page(std::string_view title, const std::string& body, std::string_view head = {});
std::string note_paragraphs(const std::vector<std::string>& notes);

// A page that prints on one sheet, in black and white.
std::string printed_sheet(std::string_view title, const std::string& body);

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
// The board of a game in play. It reloads itself, even once the game is over, since that can be
// undone. `map` and `style` are markup.
std::string board_page(const BoardPage& words, const std::string& map,
                       const std::string& style = {});

}  // namespace coinsim::query

#include "coinsim/liberty/pictures/pages.h"

#include <fmt/format.h>

#include "coinsim/query/output/html.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {

std::string page_of_panes(std::string_view title, const Panes& panes) {
  constexpr std::string_view pattern =
#include "pages/panes.html.inc"
      ;
  constexpr std::string_view style =
#include "pages/panes.css.inc"
      ;
  return query::whole_page(title,
                           query::filled(pattern, {{"controls", panes.controls},
                                                   {"words", panes.words},
                                                   {"map", panes.map},
                                                   {"scripts", panes.scripts}}),
                           fmt::format("{}<style>{}</style>\n{}", map_style(), style, panes.head));
}

std::string board_page(const State& state, Marks marks, const BoardPage& words) {
  constexpr std::string_view pattern =
#include "pages/board.html.inc"
      ;
  marks.orders = {};  // the words tell them, and they would make the spaces grow and shrink
  MapLayout layout;
  layout.make_room(state, marks);
  return page_of_panes(
      words.title,
      {.words = query::filled(pattern, {{"situation", text::escape_markup(words.situation)},
                                        {"moves", text::escape_markup(words.moves)},
                                        {"cards", text::escape_markup(words.cards)}}),
       .map = map_elements(state, marks, layout),
       .head = "<meta http-equiv=\"refresh\" content=\"2\">\n"});
}

}  // namespace coinsim::liberty

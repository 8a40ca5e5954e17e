#include "coinsim/liberty/pictures/pages.h"

#include <fmt/format.h>

#include "coinsim/query/output/html.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {

std::string board_page(const State& state, const Marks& marks, const BoardPage& words) {
  constexpr std::string_view pattern =
#include "pages/board.html.inc"
      ;
  return query::whole_page(
      words.title,
      query::filled(pattern, {{"situation", text::escape_markup(words.situation)},
                              {"moves", text::escape_markup(words.moves)},
                              {"cards", text::escape_markup(words.cards)},
                              {"map", map_svg(state, marks, Styled::no)}}),
      map_style() + "<meta http-equiv=\"refresh\" content=\"2\">\n");
}

}  // namespace coinsim::liberty

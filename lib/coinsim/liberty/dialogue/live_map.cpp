// Table's page or picture, which `play --map` keeps up with the game.
#include <filesystem>

#include "coinsim/dialogue/situation.h"
#include "coinsim/io/picture.h"
#include "coinsim/io/replace.h"
#include "coinsim/liberty/dialogue/table.h"
#include "coinsim/liberty/pictures/map.h"
#include "coinsim/query/output/html.h"

namespace coinsim::liberty {

void Table::save_map(const std::string& path, const GameHistory& since, const GameHistory& history,
                     const std::string& game_path) {
  const State& state = history.state();
  Marks marks = marks_of(since.state(), state, history.steps_since(since.step_count()));
  if (!io::is_page(path)) {
    io::save_now(path, io::picture_bytes(map_svg(state, marks), path));
    return;
  }
  const bool shows_cards =
      state.calendar.current != Card::none || state.calendar.next != Card::none;
  marks.orders = {};  // the words tell them, and they would make the spaces grow and shrink
  MapLayout layout;
  layout.make_room(state, marks);
  io::save_now(
      path, query::board_page(
                {std::filesystem::path(game_path).filename().string(), dialogue::situation(history),
                 dialogue::moves_since(since, history), shows_cards ? card_text(state, "") : ""},
                map_elements(state, marks, layout), map_style()));
}

}  // namespace coinsim::liberty

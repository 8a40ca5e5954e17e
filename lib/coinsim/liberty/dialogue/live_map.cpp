#include "coinsim/liberty/dialogue/live_map.h"

#include <filesystem>

#include "coinsim/io/output.h"
#include "coinsim/io/picture.h"
#include "coinsim/liberty/dialogue/look_up.h"
#include "coinsim/liberty/dialogue/narrator.h"
#include "coinsim/liberty/dialogue/prompts.h"
#include "coinsim/liberty/dialogue/situation.h"
#include "coinsim/liberty/pictures/pages.h"

namespace coinsim::liberty {

void save_map(const std::string& path, const GameHistory& since, const GameHistory& history,
              const std::string& game_path) {
  const State& state = history.state();
  const Marks marks = marks_of(since.state(), state, steps_since(history, since.step_count()));
  if (!is_page(path)) {
    io::save_now(path, io::picture_bytes(map_svg(state, marks), path));
    return;
  }
  const bool shows_cards =
      state.calendar.current != Card::none || state.calendar.next != Card::none;
  io::save_now(
      path,
      board_page(state, marks,
                 {std::filesystem::path(game_path).filename().string(), situation(history),
                  since.step_count() < history.step_count() ? narrate(since, history)
                                                            : change_lines(since.state(), state),
                  shows_cards ? card_text(state, "") : ""}));
}

}  // namespace coinsim::liberty

// Internal. `coinsim play`: a game at the table, line by line.
#pragma once

#include "coinsim/io/console.h"
#include "coinsim/liberty/dialogue/game_file.h"

namespace coinsim::liberty {

// Until the game or the input ends. The file is saved after each line, before it is answered.
// `why` shows the non-players' flowchart boxes from the start. `map` names a page or picture to
// keep. Ctrl-C while built-in players move saves the game, and throws sim::Cancelled.
void play_at_table(const GameHistory& history, GameFile& file, io::Console& console, bool why,
                   const std::string& map = {});

}  // namespace coinsim::liberty

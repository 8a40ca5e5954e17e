// Internal. Small positions for the tests of the rules and the non-players.
#pragma once

#include <string>

#include "coinsim/falling_sky/position.h"
#include "coinsim/text/words.h"

namespace coinsim::falling_sky {

// Reconquest of Gaul with an empty map but for Provincia's Fort, and 10 Resources each. `lines` are
// settings as `adjust` takes them, such as: regions.nervii=2 legions, fort
inline State board(const std::string& lines) {
  State state = parse_position(
      "game = 'falling-sky'\n"
      "deck = {scenario = 'reconquest', winters = 4}\n"
      "resources = {romans = 10, arverni = 10, aedui = 10, belgae = 10}\n"
      "regions.provincia = 'fort'",
      "bare");
  for (const std::string_view line : text::words_of(lines, "\n")) {
    if (!text::trim(line).empty()) state = adjust_position(state, text::trim(line));
  }
  return state;
}

}  // namespace coinsim::falling_sky

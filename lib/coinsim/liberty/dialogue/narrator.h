// Internal. What has happened in a game, as what to do on a real board.
#pragma once

#include "coinsim/liberty/notation/records/history.h"

namespace coinsim::liberty {

// From `before`, an earlier moment of the same game: each card, turn, Battle and phase of Winter
// Quarters, with its changes. `why` adds the non-players' flowchart boxes.
std::string narrate(const GameHistory& before, const GameHistory& after, bool why = false);

// The current card's title, its order of factions, and the card on deck.
std::string card_heading(const State& state);

// The changes from one board to another, each on an indented line.
std::string change_lines(const State& before, const State& after);

}  // namespace coinsim::liberty

// Internal. What a game waits for, put as a question to the people at the table.
#pragma once

#include "coinsim/liberty/notation/records/history.h"

namespace coinsim::liberty {

// A line or two; at the end of the game, who has won.
std::string situation(const GameHistory& history);

// "british> ", "card> " or "dice> "
// Who plays, and who deals and rolls.
std::string seats_text(const Heading& heading);
// Every step so far.
std::string history_text(const GameHistory& history);
// The Strokes that could still be played. Between cards there is no menu to carry them.
std::string offers_text(const GameHistory& history);

std::string prompt_for(const PendingStep& pending);

}  // namespace coinsim::liberty

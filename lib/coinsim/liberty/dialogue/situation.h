// Internal. What a game waits for, put as a question to the people at the table.
#pragma once

#include "coinsim/liberty/notation/records/history.h"

namespace coinsim::liberty {

// A line or two; at the end of the game, who has won.
std::string situation(const GameHistory& history);

// "british> ", "card> " or "dice> "
std::string prompt_for(const PendingStep& pending);

}  // namespace coinsim::liberty

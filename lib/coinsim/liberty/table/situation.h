// Internal. What a game waits for, put as a question to the people at the table.
#pragma once

#include "coinsim/liberty/records/course.h"

namespace coinsim::liberty {

// A line or two; at the end of the game, who has won.
std::string situation(const Course& course);

// "british> ", "card> " or "dice> "
std::string prompt_for(const Stop& stop);

}  // namespace coinsim::liberty

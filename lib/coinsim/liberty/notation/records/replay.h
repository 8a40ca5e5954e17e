// Internal. Checking a record step by step.
#pragma once

#include "coinsim/liberty/notation/records/history.h"

namespace coinsim::liberty {

struct Replay {
  struct Played {
    Card card;
    State after;
    std::string summary;  // who did what
  };

  std::vector<Played> cards;  // the last may be unfinished
  State end;
  std::optional<Ending> ending;
  std::string due;      // the open decision, unless the record stops between cards
  bool at_rest = true;  // a position file could hold `end`
};

// With the defaults that follow the last step of a record written by hand: a turn that could end,
// does. A game that a program saved is left just as it stands.
GameHistory close(const GameHistory& open);

// Throws InputError at the first illegal step, with its line and rule number.
Replay replay(const Record& record);

}  // namespace coinsim::liberty

// Internal. Checking a record step by step.
#pragma once

#include "coinsim/liberty/records/record.h"
#include "coinsim/liberty/sequence/sequence.h"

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
};

// Throws InputError at the first illegal step, with its line and rule number.
Replay replay(const Record& record);

}  // namespace coinsim::liberty

// Internal. Checking a record step by step.
#pragma once

#include "coinsim/liberty/records/course.h"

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
  std::string due;      // what is missing, if the record stops in the middle of something
  bool at_rest = true;  // `end` is not part way through a turn or Winter Quarters
};

// With the defaults that follow a record's last step: a turn that could end, does.
Course close(const Course& open);

// Throws InputError at the first illegal step, with its line and rule number.
Replay replay(const Record& record);

}  // namespace coinsim::liberty

// Internal. What a turn does to the score and the board, and why that helps, in one sentence.
#pragma once

#include "coinsim/chance/estimate.h"
#include "coinsim/liberty/analysis/advice/options.h"
#include "coinsim/liberty/players/search/luck.h"

namespace coinsim::liberty {

// What the games showed of a turn, beside another on the same luck.
struct Measured {
  std::string_view other;  // such as "the non-player's turn"
  chance::Estimate gain;
  Chances changes;  // in each faction's chance
};

struct Reason {
  PerFaction<double> total_changes;  // on the board at once, as a mean over the dice
  // Such as "raises CRC by 2 with your side's own losses, which lowers the French total by 2 and
  // puts you first". Every clause is read off the board or the games.
  std::string why;
};

// `board` is the position at the decision. An answer is told apart from `other`, since the rest of
// its Event or Winter Quarters is none of its doing.
Reason reason_for(const Decision& decision, const State& board, const Option& option,
                  const Option& other, const Measured& measured);

// "British 31.0% (+0), Patriots ...": each chance, with the change in that total.
std::string chances_and_totals(const Chances& chances, const Reason& reason);

}  // namespace coinsim::liberty

// Internal. What an option does to the score and the board, in a few sentences. All of it is read
// off the board before and after the option's own steps.
#pragma once

#include "coinsim/liberty/analysis/advice/options.h"
#include "coinsim/liberty/analysis/advice/weighing.h"

namespace coinsim::liberty {

struct Reason {
  PerFaction<int> total_changes;
  // Such as "Raises CRC by 2. That raises your score by 2, and puts you first, 1 ahead of the
  // French."
  std::string why;
};

Reason reason_for(const Decision& decision, const Option& option);

// If the other option would score more for the side, but is worse because the ally then wins, says
// that this one holds back. Returns whether it did.
bool add_restraint(Reason& reason, const Worth& worth, const Decision& decision,
                   const Option& other, const Reason& of_other, const Worth& worth_of_other);

// "British 31%, Patriots ..."
std::string chances_line(const PerFaction<chance::Estimate>& wins);
// "+2.1 (+0.9 to +3.3)"
std::string lead_text(const chance::Estimate& lead);

}  // namespace coinsim::liberty

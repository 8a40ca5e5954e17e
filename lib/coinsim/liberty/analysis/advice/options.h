// Internal. The things that a faction could do at a decision.
#pragma once

#include "coinsim/liberty/analysis/advice/decision.h"

namespace coinsim::liberty {

struct Option {
  enum class Kind : std::uint8_t { flowchart, searched, written };

  Kind kind = Kind::searched;
  std::string name;         // such as "march + persuade"; the searched of one name are alike
  std::vector<Step> plan;   // from the decision's trail on
  std::vector<Step> steps;  // of one time through it, with everyone's answers and middling dice
  State before;
  State after;
  float value = 0;  // at a glance
};

// The non-player's own choice, and then what `strong` would consider and what the flowchart's boxes
// could do, best first at a glance. None does nothing, and no two do the same.
std::vector<Option> options_for(const Decision& decision);

// A Command after small changes that so many short games favour. Nothing for any other option.
std::optional<Option> polished(const Decision& decision, const Option& option, std::uint64_t seed,
                               std::int64_t games);

// A user's turn, in record notation. Throws InputError if it is illegal.
Option written_option(const Decision& decision, const std::string& turn);

// The faction's part in these steps, which follow the trail.
Option option_taken(const Decision& decision, std::span<const Step> steps);

}  // namespace coinsim::liberty

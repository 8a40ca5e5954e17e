// Internal. The things that a faction could do at a decision.
#pragma once

#include "coinsim/liberty/analysis/advice/decision.h"
#include "coinsim/sim/plan.h"

namespace coinsim::liberty {

// What options that are alike have in common.
struct OptionKind {
  VerbSet verbs;                         // a Pass, half an Event, or a Command and Special Activity
  std::optional<Space> battle;           // the one space of a flowchart's Battle
  std::optional<step::Answered> answer;  // in place of verbs, such as to play the Stroke

  bool is_event() const { return verbs == Verb::unshaded || verbs == Verb::shaded; }
  bool operator==(const OptionKind&) const = default;
};

struct Option {
  enum class Source : std::uint8_t { flowchart, searched, written };

  Source source = Source::searched;
  OptionKind kind;
  std::string name;         // such as "march + persuade"
  std::vector<Step> plan;   // from the decision on
  std::vector<Step> steps;  // of one time through it, with everyone's answers and middling dice
  State before;
  State after;      // those steps, which in Winter Quarters end with their phase
  float value = 0;  // by the evaluator

  bool is_like(const Option& other) const { return source == other.source && kind == other.kind; }
  bool rolls_dice() const;
};

// The non-player's own choice, and then what `strong` would consider and what the flowchart's boxes
// could do, best first by the evaluator. None does nothing, and no two do the same.
std::vector<Option> options_for(const Decision& decision);

// A Command after small changes that so many short games favour. Nothing for any other option.
std::optional<Option> polished(const Decision& decision, const Option& option,
                               const sim::Plan& plan);

// A user's turn, in record notation. Throws InputError if it is illegal.
Option written_option(const Decision& decision, const std::string& turn);

// The faction's part in these steps, which start at the decision.
Option option_taken(const Decision& decision, std::span<const Step> steps);
// The same with its boards, which takes a replay of the card.
Option option_replayed(const Decision& decision, std::span<const Step> steps);

}  // namespace coinsim::liberty

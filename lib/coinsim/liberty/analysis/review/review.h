// Internal. What each decision of a game gave up, against the best that the search finds.
#pragma once

#include "coinsim/liberty/analysis/advice/options.h"
#include "coinsim/liberty/analysis/advice/reasons.h"
#include "coinsim/liberty/analysis/review/decision_log.h"
#include "coinsim/sim/plan.h"

namespace coinsim::liberty {

enum class Grade : std::uint8_t { fine, doubtful, mistake, blunder };
std::string_view name(Grade grade);

struct Finding {
  Choice choice;
  Option played;
  Option best;
  chance::Estimate loss;  // exactly 0 if what was played is the best that was found
  std::int64_t games = 0;
  // If another was better: each faction's chance in those games, and the reasons.
  Chances after_played;
  Chances after_best;
  Reason of_played;
  Reason of_best;

  Card card() const { return choice.decision.card_steps.start.calendar.current; }
  bool keeps_stroke() const;  // or the Treaty
  Grade grade() const;        // by the low end of the loss
};

struct Rating {
  std::int64_t decisions = 0;
  double mean_loss = 0;
};

struct Review {
  std::vector<Finding> findings;
  std::vector<TimedLuck> all_luck;
  Accounts accounts;
  std::vector<Moment> moments;
  std::vector<Choice> turns;  // every faction's
  PerFaction<int> unseen;     // decisions that Ctrl-C left out

  Rating rating(Faction faction) const;
};

// For the decisions of `factions`. The most suspect get `plan.trials` games each way. If the plan
// is interactive, Ctrl-C gives the findings so far.
Review review(DecisionLog log, FactionSet factions, const sim::Plan& plan);

}  // namespace coinsim::liberty

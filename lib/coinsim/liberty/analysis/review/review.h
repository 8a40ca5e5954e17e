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
  chance::Estimate loss;       // exactly 0 if what was played is the best that was found
  chance::Estimate lead_loss;  // the same, in the final lead
  // If another was better.
  Worth after_played;
  Worth after_best;
  Reason of_played;
  Reason of_best;

  Card card() const { return choice.decision.card_steps.start.calendar.current; }
  bool keeps_stroke() const;  // or the Treaty
  Grade grade() const;        // by a loss that it very likely exceeds
};

struct Rating {
  std::int64_t decisions = 0;
  double mean_loss = 0;
  double mean_lead_loss = 0;
};

struct Review {
  std::vector<Finding> findings;
  std::vector<TimedLuck> all_luck;
  Accounts accounts;
  std::vector<Moment> moments;
  std::vector<Choice> turns;  // every faction's
  PerFaction<int> unseen;     // decisions that Ctrl-C left out

  Rating rating(Faction faction) const;
  // From 1 for the best of those that made a decision. It goes by the lead, since a faction that
  // has no chance left loses none, however it plays.
  std::optional<int> rank(Faction faction) const;
};

inline constexpr std::int64_t usual_review_games = 240;

// For the decisions of `factions`. The most suspect get `plan.trials` games each way. If the plan
// is interactive, Ctrl-C gives the findings so far.
Review review(DecisionLog log, FactionSet factions, const sim::Plan& plan);

}  // namespace coinsim::liberty

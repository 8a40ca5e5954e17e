// Internal. Ranking a faction's options by playing each out on the same decks and dice.
#pragma once

#include "coinsim/chance/estimate.h"
#include "coinsim/liberty/analysis/advice/options.h"
#include "coinsim/liberty/analysis/advice/reasons.h"
#include "coinsim/sim/plan.h"

namespace coinsim::liberty {

// Games for each option that take a few seconds in all.
std::int64_t usual_games(const Decision& decision);

struct Advice {
  Option option;
  std::int64_t games;
  chance::Estimate wins;
  chance::Estimate gain;    // over the non-player's choice, on the same luck
  chance::Estimate behind;  // the first option's lead over this one, likewise

  bool fresh = true;  // false if Ctrl-C left only the games that picked the first option

  PerFaction<chance::Estimate> all_wins;
  Reason reason;

  Chances chances() const;
  bool close_to_best() const { return behind.low <= 0; }
};

// The best of each kind of turn, the non-player's choice and the user's `turns`, with the winner of
// a race first. The figures are from games that played no part in picking anything. If the plan is
// interactive, Ctrl-C gives what is known so far. Throws InputError if a turn is illegal.
std::vector<Advice> advise(const Decision& decision, const sim::Plan& plan,
                           const std::vector<std::string>& turns = {});

// Why the first option is first though another has a higher figure, or why its figure is too high;
// or nothing.
std::string why_first(const std::vector<Advice>& ranking);

// Two lines: why, and each faction's chance with the change in its total.
std::string reason_text(const Advice& advice, std::size_t indent);

// The option's steps, which can be pasted into a record, and as comments what they change.
std::string option_text(const Option& option);

}  // namespace coinsim::liberty

// Internal. Ranking a faction's options by playing each out.
#pragma once

#include "coinsim/liberty/analysis/advice/options.h"
#include "coinsim/liberty/analysis/advice/reasons.h"
#include "coinsim/liberty/analysis/advice/weighing.h"

namespace coinsim::liberty {

// Whole games for each leading option, that take a few seconds in all.
std::int64_t usual_games(const Decision& decision);
// The fewest with which the options are sought as well as with those.
std::int64_t brief_games(const Decision& decision);

struct Advice : Worth {
  Option option;
  chance::Estimate gain;    // over the non-player's choice
  chance::Estimate behind;  // the first option's gain over this one
  Reason reason;

  bool close_to_best() const { return behind.low <= 0; }
};

// The best of each kind of turn, the non-player's choice and the user's `turns`, the best first. If
// the plan is interactive, Ctrl-C gives what is known so far. Throws InputError if a turn is
// illegal.
std::vector<Advice> advise(const Decision& decision, const sim::Plan& plan,
                           const std::vector<std::string>& turns = {});

// The first of those, sooner. Its gain is over whatever the seat's own player would do, and only
// that figure is to be relied on.
Advice best_turn(const Decision& decision, sim::Plan plan);

// Why the first option is first though another has a higher chance; or nothing.
std::string why_first(const std::vector<Advice>& ranking);

// The option's steps, which can be pasted into a record, and as comments what they change.
std::string option_text(const Option& option);

}  // namespace coinsim::liberty

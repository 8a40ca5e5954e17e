// Public. The expansion rules of Tarleton's Quarter! that turn on a single die.
#pragma once

#include <optional>

namespace coinsim::tarleton {

// 15.5: a militia leader held prisoner is paroled on a 1, rolled once a month.
double p_paroled(int months);

// 15.5.5: each hanged leader adds 1 to his colony's militia roll, to at most 6.
double mean_militia_roll(int hanged);

struct CavalryOdds {
  double mean_lost = 0;
  double p_any_lost = 0;
  double p_all_lost = 0;
};

// 11.2.5: cavalry used for Cavalry Advantage loses 1 SP on a 1. With no `cavalry` given, it never
// runs out.
CavalryOdds cavalry_odds(int battles, std::optional<int> cavalry);

// 10.2.3: a leader alone needs no Activation roll. With troops, he is assumed to move on a die no
// higher than his activation number.
double p_leader_moves(bool alone, int activation);

// 16.6: regulars sent to Pensacola stay the quarter out, then return on 4 to 6 each month.
double p_back_from_pensacola(int months_since_leaving);
double mean_months_in_pensacola();

}  // namespace coinsim::tarleton

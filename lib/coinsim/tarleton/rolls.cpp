#include "coinsim/tarleton/rolls.h"

#include <algorithm>
#include <vector>

#include "coinsim/chance/exact.h"

namespace coinsim::tarleton {
namespace {

constexpr double p_one = 1.0 / 6;
constexpr double p_return = 3.0 / 6;
constexpr int first_month_to_return = 3;

}  // namespace

double p_paroled(int months) { return chance::at_least_once(p_one, months); }

double mean_militia_roll(int hanged) {
  int sum = 0;
  for (int die = 1; die <= 6; ++die) sum += std::min(6, die + hanged);
  return sum / 6.0;
}

CavalryOdds cavalry_odds(int battles, std::optional<int> cavalry) {
  const int most = std::min(battles, cavalry.value_or(battles));
  std::vector<double> lost{1};
  lost.resize(most + 1);
  for (int battle = 0; battle < battles; ++battle) {
    for (int sp = most; sp > 0; --sp) {
      const double loses_one_more = lost[sp - 1] * p_one;
      lost[sp - 1] -= loses_one_more;
      lost[sp] += loses_one_more;
    }
  }
  CavalryOdds odds{.p_any_lost = most > 0 ? chance::at_least_once(p_one, battles) : 0};
  if (most > 0 && cavalry == most) odds.p_all_lost = chance::settled(lost.back(), lost.front());
  for (int sp = 1; sp <= most; ++sp) odds.mean_lost += sp * lost[sp];
  return odds;
}

double p_leader_moves(bool alone, int activation) { return alone ? 1 : activation / 6.0; }

double p_back_from_pensacola(int months_since_leaving) {
  return chance::at_least_once(p_return, months_since_leaving - first_month_to_return + 1);
}

double mean_months_in_pensacola() { return first_month_to_return + (1 - p_return) / p_return; }

}  // namespace coinsim::tarleton

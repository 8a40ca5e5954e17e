#include "coinsim/live_free/initiative.h"

#include <functional>

#include "coinsim/live_free/d6.h"

namespace coinsim::live_free {

double p_initiative(const Initiative& initiative) {
  const auto score = [](const Bid& bid, const Roll& roll) {
    return roll.total + bid.cp + bid.trait.initiative;
  };
  const auto chance = [&](auto compare) {
    return mean_over(initiative.dice, [&](const Roll& own) {
      return mean_over(initiative.dice, [&](const Roll& enemy) {
        return compare(score(initiative.own, own), score(initiative.enemy, enemy));
      });
    });
  };
  if (initiative.ties == Ties::win) return chance(std::greater_equal{});
  const double p_higher = chance(std::greater{});
  if (initiative.ties == Ties::lose) return p_higher;
  return p_higher / (p_higher + chance(std::less{}));
}

}  // namespace coinsim::live_free

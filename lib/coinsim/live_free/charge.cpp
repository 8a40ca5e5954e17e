#include "coinsim/live_free/charge.h"

#include <algorithm>

#include "coinsim/live_free/d6.h"

namespace coinsim::live_free {
namespace {

// A unit rolls again only when short. A 2nd Class one then does best to pick its lowest die.
double p_covers(const Charge& charge, double inches) {
  const double needed = inches - charge.options.trait.charge;
  const auto covers = [&](const Roll& roll) { return roll.total >= needed; };
  return mean_over(charge.dice, [&](const Roll& roll) -> double {
    if (covers(roll)) return 1;
    if (!charge.options.bonus || charge.charger > Class::second) return 0;
    if (charge.charger == Class::first) return mean_over(charge.dice, covers);
    const int kept = roll.total - roll.lowest;
    return mean_over(1, [&](const Roll& again) { return kept + again.total >= needed; });
  });
}

// Only a charge on a better Class is tested.
double p_goes_in(const Charge& charge) {
  const auto& test = charge.options.test;
  if (!test || test->enemy >= charge.charger) return 1;
  return std::clamp(test->p_pass + charge.options.trait.morale, 0.0, 1.0);
}

}  // namespace

ChargeOdds charge_odds(const Charge& charge) {
  // The target falls back before the charger rolls, and only from a charge that is made.
  const int evasion_dice = charge.options.evade ? 1 : 0;
  const double p_reaches = mean_over(evasion_dice, [&](const Roll& evasion) {
    return p_covers(charge, charge.gap + evasion.total);
  });
  const double p_charges = p_goes_in(charge);
  return {.p_contact = p_charges * p_reaches,
          .p_charger_dmz = 1 - p_charges,
          .p_target_dmz = charge.options.evade ? p_charges : 0};
}

}  // namespace coinsim::live_free

// Public. A charge in Live Free or Die, with the Charge Bonus, Evasion and Test to Charge options.
#pragma once

#include <cstdint>
#include <optional>

#include "coinsim/live_free/trait.h"

namespace coinsim::live_free {

// The best comes first.
enum class Class : std::uint8_t { first = 1, second, third, fourth };

struct ChargeTest {
  Class enemy = Class::third;
  double p_pass = 1;
};

struct ChargeOptions {
  bool bonus = false;
  bool evade = false;
  std::optional<ChargeTest> test;
  Trait trait;
};

struct Charge {
  static constexpr int most_dice = 4;

  double gap = 0;  // inches
  Class charger = Class::third;
  int dice = 2;  // assumed: the d6 rolled for distance, which must cover the gap
  ChargeOptions options;
};

struct ChargeOdds {
  double p_contact = 0;
  double p_charger_dmz = 0;  // it fails the test, and does not charge
  double p_target_dmz = 0;   // it evades
};

ChargeOdds charge_odds(const Charge& charge);

}  // namespace coinsim::live_free

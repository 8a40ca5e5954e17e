// Internal. A Battle aid: the odds by Force Level and modifier, on one sheet.
#pragma once

#include "coinsim/liberty/odds.h"
#include "coinsim/liberty/rules/board/figures.h"

namespace coinsim::liberty {

// Covers every Force, and every modifier that pieces, Leaders and terrain can add up to.
class Aid {
 public:
  // `blank` has the attacker, the bonuses and the rules, and no pieces.
  explicit Aid(const Battle& blank);

  // One side of a look-up. The modifier is to its own roll.
  struct Strength {
    int force;
    int modifier;
  };
  // The last Force stands for all above it.
  const std::vector<Strength>& strengths(Role role) const { return strengths_[role]; }
  Odds odds_of(Strength attack, Strength defence) const;

  // For which pieces the chances are exact.
  std::string assumption() const;

  std::string text() const;
  std::string page(const Rules& rules, const std::vector<std::string>& notes) const;

 private:
  Battle blank_;
  PerRole<std::vector<Strength>> strengths_;
};

}  // namespace coinsim::liberty

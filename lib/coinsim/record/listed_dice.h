// Internal. Dice that a player has rolled in advance.
#pragma once

#include <span>
#include <string>

#include "coinsim/error.h"
#include "coinsim/record/dice.h"

namespace coinsim::record {

// When they run out, the rest are left to chance.
class ListedDice : public TableDice {
 public:
  explicit ListedDice(std::span<const int> rolls) : rolls_(rolls) {}

  int roll(int sides) override {
    if (used_ == rolls_.size()) return 0;
    const int pips = rolls_[used_++];
    if (pips > sides) {
      throw InputError("dice: roll number " + std::to_string(used_) + " is of a D" +
                       std::to_string(sides) + ", which cannot show " + std::to_string(pips));
    }
    return pips;
  }
  std::span<const int> unused() const { return rolls_.subspan(used_); }

 private:
  std::span<const int> rolls_;
  std::size_t used_ = 0;
};

}  // namespace coinsim::record

// Public. A turn of Tarleton's Quarter!, which is a month.
#pragma once

#include <compare>

namespace coinsim::tarleton {

class Month {
 public:
  constexpr Month(int year, int month) : index_(year * 12 + month - 1) {}

  [[nodiscard]] constexpr int year() const { return index_ / 12; }
  [[nodiscard]] constexpr int number() const { return index_ % 12 + 1; }

  // This month if it opens a quarter, and otherwise the next that does.
  [[nodiscard]] constexpr Month next_quarter() const { return *this + (3 - index_ % 3) % 3; }

  constexpr Month operator+(int months) const { return {year(), number() + months}; }
  constexpr int operator-(Month earlier) const { return index_ - earlier.index_; }
  constexpr auto operator<=>(const Month&) const = default;

 private:
  int index_;
};

}  // namespace coinsim::tarleton

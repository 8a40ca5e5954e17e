// Public, through state.h. One small number for each space, added and compared all at once.
#pragma once

#include <array>
#include <cstring>

#include "coinsim/base/lanes.h"
#include "coinsim/liberty/map.h"

namespace coinsim::liberty {

// `tories >= 2` is the set of spaces with two or more, in a few instructions.
class Counts {
 public:
  constexpr Counts() = default;
  constexpr Counts(int everywhere) { bytes_.fill(static_cast<std::int8_t>(everywhere)); }

  // 1 in each space of the set, and 0 elsewhere.
  explicit Counts(SpaceSet set) : Counts(Counts(1).only(set)) {}

  constexpr std::int8_t& operator[](Space space) { return bytes_[index(space)]; }
  constexpr int operator[](Space space) const { return bytes_[index(space)]; }

  // Whether every entry is equal, the boxes' too.
  bool same_as(const Counts& other) const {
    return lanes::bits_of((low() != other.low()) | (high() != other.high())) == 0;
  }

  // The total over `spaces`, which must be from 0 to 255.
  int sum(SpaceSet spaces) const {
    const Counts kept = only(spaces);
    return lanes::sum(kept.low() + kept.high());
  }

  // Those of `spaces` that have the highest count.
  SpaceSet highest(SpaceSet spaces) const {
    const Counts ranks = Counts(low() ^ INT8_MIN, high() ^ INT8_MIN).only(spaces);
    const auto best =
        Lanes(lanes::highest(lanes::Unsigned(ranks.low()), lanes::Unsigned(ranks.high())));
    return spaces & (ranks == Counts(best, best));
  }

  // These counts in `spaces`, and 0 elsewhere.
  Counts only(SpaceSet spaces) const {
    return {low() & lanes::mask_of(spaces.bits()), high() & lanes::mask_of(spaces.bits() >> 16)};
  }

  friend Counts operator+(const Counts& a, const Counts& b) {
    return {a.low() + b.low(), a.high() + b.high()};
  }
  friend Counts operator-(const Counts& a, const Counts& b) {
    return {a.low() - b.low(), a.high() - b.high()};
  }
  friend Counts operator^(const Counts& a, const Counts& b) {
    return {a.low() ^ b.low(), a.high() ^ b.high()};
  }
  friend Counts operator|(const Counts& a, const Counts& b) {
    return {a.low() | b.low(), a.high() | b.high()};
  }
  friend Counts min(const Counts& a, const Counts& b) {
    return {a.low() < b.low() ? a.low() : b.low(), a.high() < b.high() ? a.high() : b.high()};
  }
  friend Counts max(const Counts& a, const Counts& b) {
    return {a.low() > b.low() ? a.low() : b.low(), a.high() > b.high() ? a.high() : b.high()};
  }
  friend SpaceSet operator>(const Counts& a, const Counts& b) {
    return where(a.low() > b.low(), a.high() > b.high());
  }
  friend SpaceSet operator==(const Counts& a, const Counts& b) {
    return where(a.low() == b.low(), a.high() == b.high());
  }
  friend SpaceSet operator<(const Counts& a, const Counts& b) { return b > a; }
  friend SpaceSet operator>=(const Counts& a, const Counts& b) { return all_spaces - (b > a); }
  friend SpaceSet operator<=(const Counts& a, const Counts& b) { return all_spaces - (a > b); }

 private:
  using Lanes = lanes::Lanes;

  Counts(Lanes first, Lanes second) {
    std::memcpy(&bytes_[0], &first, sizeof first);
    std::memcpy(&bytes_[sizeof first], &second, sizeof second);
  }

  Lanes from(std::size_t byte) const {
    Lanes half;
    std::memcpy(&half, &bytes_[byte], sizeof half);
    return half;
  }
  Lanes low() const { return from(0); }
  Lanes high() const { return from(sizeof(Lanes)); }

  static SpaceSet where(Lanes first, Lanes second) {
    return SpaceSet::from_bits(lanes::bits_of(first) | lanes::bits_of(second) << 16) & all_spaces;
  }

  alignas(Lanes) std::array<std::int8_t, 2 * sizeof(Lanes)> bytes_{};
};

inline constexpr Counts population = [] {
  Counts counts;
  for (const Space space : all_spaces) counts[space] = population_of(space);
  return counts;
}();

inline Counts times_population(const Counts& counts) {
  return counts.only(populated) + counts.only(two_population);
}

}  // namespace coinsim::liberty

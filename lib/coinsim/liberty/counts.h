// Public, through state.h. One small number for each space, added and compared all at once.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "coinsim/liberty/map.h"

namespace coinsim::liberty {

// `tories >= 2` is the set of spaces with two or more, in four instructions. It needs only the
// 16-byte vectors that every x86-64 and Arm processor has.
class Counts {
 public:
  constexpr Counts() = default;
  constexpr Counts(int everywhere) { bytes_.fill(static_cast<std::int8_t>(everywhere)); }
  // 1 in each space of the set, and 0 elsewhere.
  constexpr explicit Counts(SpaceSet set) {
    const auto spread = [&](int shift) {
      const std::uint64_t bits = (set.bits() >> shift & 255) * 0x0101010101010101U;
      return ((bits & 0x8040201008040201U) + 0x7F7F7F7F7F7F7F7FU) >> 7 & 0x0101010101010101U;
    };
    bytes_ = std::bit_cast<Bytes>(std::array{spread(0), spread(8), spread(16), spread(24)});
  }

  constexpr std::int8_t& operator[](Space space) { return bytes_[index(space)]; }
  constexpr int operator[](Space space) const { return bytes_[index(space)]; }
  // Whether every entry is equal, the boxes' too.
  bool same_as(const Counts& other) const { return bytes_ == other.bytes_; }

  // The total over `spaces`, which must be from 0 to 255.
  int sum(SpaceSet spaces) const {
    const Counts kept = only(spaces);
    const auto words = std::bit_cast<std::array<std::uint64_t, 2>>(kept.half(0) + kept.half(1));
    return static_cast<int>((words[0] + words[1]) * 0x0101010101010101U >> 56);
  }
  // The highest in `spaces`, which must not be empty.
  int highest(SpaceSet spaces) const {
    int best = INT8_MIN;
    for (const Space space : spaces) best = std::max(best, (*this)[space]);
    return best;
  }
  // These counts in `spaces`, and 0 elsewhere.
  Counts only(SpaceSet spaces) const {
    return zip(*this, Counts(spaces), [](Half a, Half b) { return a & -b; });
  }

  friend Counts operator+(const Counts& a, const Counts& b) {
    return zip(a, b, [](Half x, Half y) { return x + y; });
  }
  friend Counts operator-(const Counts& a, const Counts& b) {
    return zip(a, b, [](Half x, Half y) { return x - y; });
  }
  friend Counts min(const Counts& a, const Counts& b) {
    return zip(a, b, [](Half x, Half y) { return x < y ? x : y; });
  }
  friend Counts max(const Counts& a, const Counts& b) {
    return zip(a, b, [](Half x, Half y) { return x > y ? x : y; });
  }
  friend SpaceSet operator>(const Counts& a, const Counts& b) {
    return where(a.half(0) > b.half(0), a.half(1) > b.half(1));
  }
  friend SpaceSet operator==(const Counts& a, const Counts& b) {
    return where(a.half(0) == b.half(0), a.half(1) == b.half(1));
  }
  friend SpaceSet operator<(const Counts& a, const Counts& b) { return b > a; }
  friend SpaceSet operator>=(const Counts& a, const Counts& b) { return all_spaces - (b > a); }
  friend SpaceSet operator<=(const Counts& a, const Counts& b) { return all_spaces - (a > b); }

 private:
  using Bytes = std::array<std::int8_t, 32>;
  using Half [[gnu::vector_size(16)]] = std::int8_t;

  Half half(std::size_t which) const {
    Half lanes;
    __builtin_memcpy(&lanes, &bytes_[16 * which], sizeof lanes);
    return lanes;
  }
  template <class Operation>
  static Counts zip(const Counts& a, const Counts& b, Operation operation) {
    const Half low = operation(a.half(0), b.half(0));
    const Half high = operation(a.half(1), b.half(1));
    Counts result;
    __builtin_memcpy(&result.bytes_[0], &low, sizeof low);
    __builtin_memcpy(&result.bytes_[16], &high, sizeof high);
    return result;
  }
  static SpaceSet where(Half low, Half high) {
    return SpaceSet::from_bits(signs(low) | signs(high) << 16) & all_spaces;
  }
  static std::uint32_t signs(Half lanes) {
#ifdef __SSE2__
    using Chars [[gnu::vector_size(16)]] = char;
    return __builtin_ia32_pmovmskb128(std::bit_cast<Chars>(lanes));
#else
    const auto gather = [](std::uint64_t word) {
      return static_cast<std::uint32_t>((word & 0x8040201008040201U) * 0x0101010101010101U >> 56);
    };
    const auto words = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
    return gather(words[0]) | gather(words[1]) << 8;
#endif
  }

  alignas(16) Bytes bytes_{};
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

// Public, through each game's types. Sixteen small numbers worked on at once, with no branch to
// mispredict. It needs only the vectors that every x86-64 and Arm processor has.
#pragma once

#include <bit>
#include <cstdint>

namespace coinsim::lanes {

using Lanes [[gnu::vector_size(16)]] = std::int8_t;

// The same sixteen bytes, divided in other ways.
using Unsigned [[gnu::vector_size(16)]] = std::uint8_t;
using Pairs [[gnu::vector_size(16)]] = std::uint16_t;
using Fours [[gnu::vector_size(16)]] = std::uint32_t;
using Eights [[gnu::vector_size(16)]] = std::uint64_t;

// A mask is -1 in the lanes that it selects and 0 in the rest, as a comparison gives.
inline Lanes mask_of(std::uint32_t bits) {
  constexpr Lanes own_bit{1, 2, 4, 8, 16, 32, 64, INT8_MIN, 1, 2, 4, 8, 16, 32, 64, INT8_MIN};
  const auto once = Lanes(Fours{bits});
  const auto twice = Pairs(
      __builtin_shufflevector(once, once, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
  const auto four_times = Fours(__builtin_shufflevector(twice, twice, 0, 8, 1, 9, 2, 10, 3, 11));
  return (Lanes(__builtin_shufflevector(four_times, four_times, 0, 0, 1, 1)) & own_bit) == own_bit;
}

inline std::uint32_t bits_of(Lanes mask) {
#ifdef __SSE2__
  using Chars [[gnu::vector_size(16)]] = char;
  return __builtin_ia32_pmovmskb128(Chars(mask));
#else
  const Eights own_bits = Eights(mask) & 0x8040201008040201U;
  const Eights gathered = own_bits * 0x0101010101010101U >> 56;
  return static_cast<std::uint32_t>(gathered[0] | gathered[1] << 8);
#endif
}

// `value` in one lane, and 0 in the rest.
inline Lanes just(int lane, int value) {
  constexpr Lanes numbers{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  return (numbers == static_cast<std::int8_t>(lane)) & static_cast<std::int8_t>(value);
}

// No lane may be negative, nor the total over 255.
inline int sum(Lanes all) {
  return static_cast<int>((Eights(all)[0] + Eights(all)[1]) * 0x0101010101010101U >> 56);
}

// The highest number of either, in every lane. Unsigned, since every processor has that maximum.
inline Unsigned highest(Unsigned one, Unsigned other) {
  const auto higher = [](Unsigned a, auto b) { return a > Unsigned(b) ? a : Unsigned(b); };
  Unsigned best = higher(one, other);
  best = higher(best, __builtin_shufflevector(Fours(best), Fours(best), 2, 3, 0, 1));
  best = higher(best, __builtin_shufflevector(Fours(best), Fours(best), 1, 0, 3, 2));
  best = higher(best, Fours(best) << 16 | Fours(best) >> 16);
  return higher(best, Pairs(best) << 8 | Pairs(best) >> 8);
}

}  // namespace coinsim::lanes

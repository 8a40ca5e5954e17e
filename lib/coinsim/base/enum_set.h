// Public, through each game's types. A set of enumerators held in one word.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>

namespace coinsim {

template <class Enum>
constexpr std::size_t index(Enum value) {
  return static_cast<std::size_t>(value);
}

template <class Enum, class Word = std::uint32_t>
class EnumSet {
 public:
  struct Iterator {
    Word rest;
    constexpr Enum operator*() const { return static_cast<Enum>(std::countr_zero(rest)); }
    constexpr void operator++() { rest &= rest - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };

  constexpr EnumSet() = default;
  constexpr EnumSet(Enum member) : bits_(Word{1} << index(member)) {}
  constexpr EnumSet(std::initializer_list<Enum> members) {
    for (const Enum member : members) *this |= member;
  }
  static constexpr EnumSet from_bits(Word bits) {
    EnumSet set;
    set.bits_ = bits;
    return set;
  }
  // `first`, `last` and every enumerator between them.
  static constexpr EnumSet range(Enum first, Enum last) {
    return from_bits((Word{2} << index(last)) - (Word{1} << index(first)));
  }

  constexpr Word bits() const { return bits_; }
  constexpr bool has(Enum member) const { return (bits_ >> index(member) & 1) != 0; }
  // By halves, since std::popcount is a library call on the first x86-64 processors.
  constexpr int size() const {
    std::uint64_t sums = bits_;
    sums -= sums >> 1 & 0x5555555555555555U;
    sums = (sums & 0x3333333333333333U) + (sums >> 2 & 0x3333333333333333U);
    return static_cast<int>(((sums + (sums >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >>
                            56);
  }
  constexpr bool several() const { return (bits_ & (bits_ - 1)) != 0; }
  constexpr Enum front() const { return *begin(); }
  constexpr explicit operator bool() const { return bits_ != 0; }
  constexpr Iterator begin() const { return {bits_}; }
  constexpr Iterator end() const { return {0}; }

  friend constexpr EnumSet operator|(EnumSet a, EnumSet b) { return from_bits(a.bits_ | b.bits_); }
  friend constexpr EnumSet operator&(EnumSet a, EnumSet b) { return from_bits(a.bits_ & b.bits_); }
  friend constexpr EnumSet operator-(EnumSet a, EnumSet b) { return from_bits(a.bits_ & ~b.bits_); }
  constexpr EnumSet& operator|=(EnumSet other) { return *this = *this | other; }
  constexpr EnumSet& operator&=(EnumSet other) { return *this = *this & other; }
  constexpr EnumSet& operator-=(EnumSet other) { return *this = *this - other; }
  constexpr bool operator==(const EnumSet&) const = default;

 private:
  Word bits_ = 0;
};

// An array indexed by an enum.
template <class Enum, class Value, std::size_t size>
struct EnumMap {
  Value values[size]{};

  constexpr Value& operator[](Enum key) { return values[index(key)]; }
  constexpr const Value& operator[](Enum key) const { return values[index(key)]; }
  constexpr Value* begin() { return values; }
  constexpr Value* end() { return values + size; }
  constexpr const Value* begin() const { return values; }
  constexpr const Value* end() const { return values + size; }
  constexpr void fill(const Value& value) { std::fill(begin(), end(), value); }
  constexpr bool operator<(const EnumMap& other) const {
    return std::lexicographical_compare(begin(), end(), other.begin(), other.end());
  }
  // Unlike the default, this compares small numbers many at a time.
  constexpr bool operator==(const EnumMap& other) const {
    if constexpr (sizeof values == 4 && (std::is_integral_v<Value> || std::is_enum_v<Value>)) {
      return std::bit_cast<std::uint32_t>(values) == std::bit_cast<std::uint32_t>(other.values);
    }
    return std::equal(values, values + size, other.values);
  }
};

}  // namespace coinsim

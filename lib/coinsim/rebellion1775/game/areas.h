// Internal. The Areas and Colonies of a board by number, and sets of them as masks.
#pragma once

#include <bit>
#include <cstdint>

#include "coinsim/base/enum_set.h"
#include "coinsim/rebellion1775/score.h"

namespace coinsim::rebellion1775 {

enum class AreaId : std::uint8_t {};  // its place in the board file
inline constexpr std::size_t most_areas = 128;
template <class T>
using ByArea = EnumMap<AreaId, T, most_areas>;

enum class ColonyId : std::uint8_t {};  // its place in `colony_names`
template <class T>
using ByColony = EnumMap<ColonyId, T, colony_names.size()>;
using ColonySet = EnumSet<ColonyId>;
inline constexpr auto all_colonies = ColonySet::from_bits((1U << colony_names.size()) - 1);

constexpr std::string_view name(ColonyId colony) { return colony_names[index(colony)]; }

// As an EnumSet, but two words wide.
class AreaSet {
 public:
  struct Iterator {
    std::uint64_t low;
    std::uint64_t high;

    constexpr AreaId operator*() const {
      return static_cast<AreaId>(low != 0 ? std::countr_zero(low) : half + std::countr_zero(high));
    }
    constexpr void operator++() {
      if (low == 0) high &= high - 1;
      low &= low - 1;
    }
    constexpr bool operator==(const Iterator&) const = default;
  };

  constexpr AreaSet() = default;
  constexpr AreaSet(AreaId area)
      : low_(std::uint64_t{index(area) < half} << index(area) % half),
        high_(std::uint64_t{index(area) >= half} << index(area) % half) {}

  constexpr bool has(AreaId area) const {
    return ((index(area) < half ? low_ : high_) >> index(area) % half & 1) != 0;
  }
  constexpr int size() const {
    using Half = EnumSet<AreaId, std::uint64_t>;
    return Half::from_bits(low_).size() + (high_ == 0 ? 0 : Half::from_bits(high_).size());
  }
  constexpr AreaId front() const { return *begin(); }
  constexpr explicit operator bool() const { return (low_ | high_) != 0; }
  constexpr Iterator begin() const { return {low_, high_}; }
  constexpr Iterator end() const { return {0, 0}; }

  friend constexpr AreaSet operator|(AreaSet a, AreaSet b) {
    return {a.low_ | b.low_, a.high_ | b.high_};
  }
  friend constexpr AreaSet operator&(AreaSet a, AreaSet b) {
    return {a.low_ & b.low_, a.high_ & b.high_};
  }
  friend constexpr AreaSet operator-(AreaSet a, AreaSet b) {
    return {a.low_ & ~b.low_, a.high_ & ~b.high_};
  }
  constexpr AreaSet& operator|=(AreaSet other) { return *this = *this | other; }
  constexpr AreaSet& operator&=(AreaSet other) { return *this = *this & other; }
  constexpr AreaSet& operator-=(AreaSet other) { return *this = *this - other; }
  constexpr bool operator==(const AreaSet&) const = default;

 private:
  static constexpr int half = 64;

  constexpr AreaSet(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

}  // namespace coinsim::rebellion1775

// Public, through state.h. The Regions, their Tribes and their borders (1.3).
#pragma once

#include <utility>

#include "coinsim/falling_sky/types.h"

namespace coinsim::falling_sky {

inline constexpr RegionSet all_regions = RegionSet::range(Region::morini, Region::cisalpina);
inline constexpr RegionSet printed_regions = all_regions - Region::cisalpina;
inline constexpr RegionSet belgica = RegionSet::range(Region::morini, Region::atrebates);
inline constexpr RegionSet germania{Region::sugambri, Region::ubii};

inline constexpr TribeSet printed_tribes = TribeSet::range(Tribe::menapii, Tribe::helvii);
inline constexpr TribeSet suebi{Tribe::suebi_north, Tribe::suebi_south};
inline constexpr TribeSet cities{Tribe::carnutes, Tribe::mandubii, Tribe::bituriges,
                                 Tribe::aedui,    Tribe::sequani,  Tribe::arverni};

// The "Recruit" and "Rally" symbols.
inline constexpr PerFaction<RegionSet> home_regions{Region::provincia, Region::arverni,
                                                    Region::aedui, belgica, germania};

inline constexpr PerRegion<TribeSet> printed_tribes_of = [] {
  constexpr int counts[]{2, 2, 3, 2, 2, 1, 2, 3, 2, 2, 1, 1, 2, 3, 1, 1};
  PerRegion<TribeSet> tribes;
  int next = 0;
  for (const Region region : printed_regions) {
    for (int i = 0; i < counts[index(region)]; ++i) tribes[region] |= static_cast<Tribe>(next++);
  }
  return tribes;
}();

inline constexpr PerRegion<RegionSet> adjacent = [] {
  using enum Region;
  constexpr std::pair<Region, RegionSet> borders[]{
      {britannia, {atrebates, morini, veneti}},
      {sugambri, {morini, nervii, treveri, ubii}},
      {ubii, {cisalpina, sequani, treveri}},
      {cisalpina, {provincia, sequani}},
      {atrebates, {carnutes, mandubii, morini, nervii, treveri, veneti}},
      {nervii, {morini, treveri}},
      {mandubii, {aedui, bituriges, carnutes, sequani, treveri}},
      {carnutes, {bituriges, pictones, veneti}},
      {pictones, {arverni, bituriges, veneti}},
      {aedui, {arverni, bituriges, provincia, sequani}},
      {arverni, {bituriges, provincia}},
      {sequani, {provincia, treveri}}};
  PerRegion<RegionSet> neighbours;
  for (const auto& [region, others] : borders) {
    neighbours[region] |= others;
    for (const Region other : others) neighbours[other] |= region;
  }
  return neighbours;
}();

// The Regions next to any of a set, looked up for its first nine and then for the rest.
template <int First>
inline constexpr auto next_to_nine = [] {
  std::array<std::uint32_t, 512> table{};
  for (unsigned bits = 0; bits < table.size(); ++bits) {
    for (const Region region : RegionSet::from_bits(bits << First) & all_regions) {
      table[bits] |= adjacent[region].bits();
    }
  }
  return table;
}();

constexpr RegionSet next_to(RegionSet regions) {
  return RegionSet::from_bits(next_to_nine<0>[regions.bits() % 512] |
                              next_to_nine<9>[regions.bits() / 512]);
}

// 4.1.2: the same or adjacent.
constexpr RegionSet within_one(RegionSet regions) { return regions | next_to(regions); }

// 1.4.2: where a faction's Ally may stand.
constexpr TribeSet tribes_open_to(Faction faction) {
  const TribeSet own = faction == Faction::germans   ? suebi
                       : faction == Faction::aedui   ? Tribe::aedui
                       : faction == Faction::arverni ? Tribe::arverni
                                                     : TribeSet{};
  return ((printed_tribes | Tribe::colony) - suebi - Tribe::aedui - Tribe::arverni) | own;
}

// The members of a set for which `holds` is true. It has no branch on that, which is hard to
// predict.
template <class Enum, class Word>
constexpr EnumSet<Enum, Word> those(EnumSet<Enum, Word> set, const auto& holds) {
  Word found = 0;
  for (const Enum member : set) found |= Word{static_cast<bool>(holds(member))} << index(member);
  return EnumSet<Enum, Word>::from_bits(found);
}

}  // namespace coinsim::falling_sky

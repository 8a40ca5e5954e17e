// Public. The 23 spaces: their kinds, population and borders (1.3).
#pragma once

#include <array>

#include "coinsim/liberty/types.h"

namespace coinsim::liberty {

enum class Space : std::uint8_t {
  quebec_city,
  boston,
  new_york_city,
  philadelphia,
  norfolk,
  charles_town,
  savannah,
  new_hampshire,
  massachusetts,
  connecticut,
  new_york,
  new_jersey,
  pennsylvania,
  maryland,
  virginia,
  north_carolina,
  south_carolina,
  georgia,
  quebec,
  northwest,
  southwest,
  florida,
  west_indies,
  // The holding boxes (1.4.1), so that placing and removing are moves like any other.
  available,
  unavailable,
  casualties,
};
using SpaceSet = EnumSet<Space>;
template <class Value>
using PerSpace = EnumMap<Space, Value, 23>;

inline constexpr SpaceSet cities = SpaceSet::range(Space::quebec_city, Space::savannah);
inline constexpr SpaceSet colonies = SpaceSet::range(Space::new_hampshire, Space::georgia);
inline constexpr SpaceSet reserves = SpaceSet::range(Space::quebec, Space::florida);
inline constexpr SpaceSet provinces = colonies | reserves;
inline constexpr SpaceSet populated = cities | colonies;
inline constexpr SpaceSet the_map = cities | provinces;  // 1.4.1: the West Indies is off the map
inline constexpr SpaceSet all_spaces = the_map | Space::west_indies;
inline constexpr SpaceSet boxes = SpaceSet::range(Space::available, Space::casualties);

inline constexpr SpaceSet two_population =
    (colonies | Space::new_york_city) -
    SpaceSet{Space::new_hampshire, Space::new_jersey, Space::georgia};

constexpr int population_of(Space space) {
  return int{populated.has(space)} + int{two_population.has(space)};
}

constexpr Terrain terrain_of(Space space) {
  if (cities.has(space)) return Terrain::city;
  if (colonies.has(space)) return Terrain::colony;
  return reserves.has(space) ? Terrain::reserve : Terrain::west_indies;
}

// 1.4.2
constexpr PieceSet allowed_in(Terrain terrain) {
  if (terrain == Terrain::west_indies) return regulars | Piece::british_fort;
  return terrain == Terrain::city ? all_pieces - indian_pieces : all_pieces;
}

inline constexpr auto borders = [] {
  using enum Space;
  std::array<std::uint32_t, all_spaces.size()> table{};
  const auto join = [&](Space space, SpaceSet others) {
    table[index(space)] |= others.bits();
    for (const Space other : others) table[index(other)] |= SpaceSet(space).bits();
  };
  join(quebec_city, {quebec, new_hampshire});
  join(boston, {massachusetts, connecticut});
  join(new_york_city, {new_york, new_jersey});
  join(philadelphia, {pennsylvania, new_jersey, maryland});
  join(norfolk, {virginia, north_carolina});
  join(charles_town, {north_carolina, south_carolina});
  join(savannah, {south_carolina, georgia});
  join(new_hampshire, {quebec, massachusetts, new_york});
  join(massachusetts, {connecticut, new_york});
  join(new_york, {connecticut, quebec, new_jersey, pennsylvania, northwest});
  join(pennsylvania, {new_jersey, maryland, northwest});
  join(maryland, {virginia, northwest});
  join(virginia, {north_carolina, northwest, southwest});
  join(north_carolina, {south_carolina, southwest});
  join(south_carolina, {georgia, southwest});
  join(georgia, {florida, southwest});
  join(northwest, {quebec, southwest});
  join(southwest, florida);
  return table;
}();

// The neighbours of every set of eight spaces, so that a whole set takes three look-ups.
inline constexpr auto borders_by_byte = [] {
  std::array<std::array<std::uint32_t, 256>, 3> table{};
  for (unsigned byte = 0; byte < 3; ++byte) {
    for (unsigned bits = 0; bits < 256; ++bits) {
      for (const Space space : SpaceSet::from_bits(bits << 8 * byte) & all_spaces) {
        table[byte][bits] |= borders[index(space)];
      }
    }
  }
  return table;
}();

constexpr SpaceSet adjacent(Space space) { return SpaceSet::from_bits(borders[index(space)]); }
constexpr SpaceSet adjacent(SpaceSet spaces) {
  const auto of = [&](int byte) { return borders_by_byte[byte][spaces.bits() >> 8 * byte & 255]; };
  return SpaceSet::from_bits(of(0) | of(1) | of(2));
}
constexpr SpaceSet in_or_adjacent(SpaceSet spaces) { return spaces | adjacent(spaces); }

// Those of `targets` that are the fewest borders from `start`.
constexpr SpaceSet nearest(Space start, SpaceSet targets) {
  SpaceSet reached = start;
  while (!(reached & targets) && in_or_adjacent(reached) != reached) {
    reached = in_or_adjacent(reached);
  }
  return reached & targets;
}

}  // namespace coinsim::liberty

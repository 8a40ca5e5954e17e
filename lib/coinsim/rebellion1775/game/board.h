// Internal. A board: its Areas, how they join, and the units that start on it.
#pragma once

#include <string>
#include <vector>

#include "coinsim/io/toml.h"
#include "coinsim/rebellion1775/game/forces.h"

namespace coinsim::rebellion1775 {

enum class WaterId : std::uint8_t {};
using WaterSet = EnumSet<WaterId>;
inline constexpr std::size_t most_waters = 32;

struct Board {
  std::vector<std::string> names;  // of the Areas
  AreaSet areas;
  AreaSet cities;
  ByArea<ColonyId> colony_of{};
  ByColony<AreaSet> areas_of{};
  ByArea<AreaSet> adjacent{};  // over a border or a River Crossing
  ByArea<WaterSet> waters{};
  Each<WaterId, AreaSet, most_waters> shores{};
  Forces start;
  bool practice = false;  // ours, and not the publisher's

  const std::string& name(AreaId area) const { return names[index(area)]; }

  AreaSet around(AreaSet some) const { return gather(adjacent, some); }
  AreaSet beside(WaterSet some) const { return gather(shores, some); }
  AreaSet within(ColonySet some) const { return gather(areas_of, some); }

  // A side controls a Colony where it has a unit, and no enemy or independent Native does.
  ColonySet controlled(const Forces& forces, Side side) const;

  // The Area that a file names at `place`. Throws InputError if there is none.
  AreaId area_named(const std::string& word, const io::Toml& place) const;

 private:
  static AreaSet gather(const auto& table, auto keys) {
    AreaSet all;
    for (const auto key : keys) all |= table[key];
    return all;
  }
};

// The board of scenarios/1775-rebellion/practice-board.toml, which is built into the library.
const Board& practice_board();

// Throws InputError, naming the line and key.
Board read_board(const io::Toml& file);

}  // namespace coinsim::rebellion1775

// Internal. A board: its Areas, how they join, and the scenario that is set up on it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "coinsim/io/toml.h"
#include "coinsim/rebellion1775/game/forces.h"
#include "coinsim/rebellion1775/game/scenario.h"

namespace coinsim::rebellion1775 {

enum class WaterId : std::uint8_t {};
using WaterSet = EnumSet<WaterId>;
inline constexpr std::size_t most_waters = 32;

// What scores as a whole: a Colony or, where Cities score, each Area by itself.
struct Region {
  AreaSet areas;
  int points = 1;
};

struct Board {
  std::vector<std::string> names;  // of the Areas
  AreaSet areas;                   // that are in play
  AreaSet cities;
  ByArea<ColonyId> colony_of{};
  ByColony<AreaSet> areas_of{};
  ByArea<AreaSet> adjacent{};  // over a border or a River Crossing
  ByArea<AreaSet> crossings{};
  std::vector<std::string> water_names;
  ByArea<WaterSet> waters{};
  EnumMap<WaterId, AreaSet, most_waters> shores{};
  Forces start;
  Scenario scenario;
  std::vector<Region> regions;
  ByArea<std::uint8_t> region_of{};
  bool practice = false;  // ours, and not the publisher's

  const std::string& name(AreaId area) const { return names[index(area)]; }

  AreaSet around(AreaSet some) const { return gather(adjacent, some); }
  AreaSet beside(WaterSet some) const { return gather(shores, some); }
  AreaSet within(ColonySet some) const { return gather(areas_of, some); }

  // Within so many Areas by land, for an Army that halts at `stops`.
  AreaSet reach(AreaId from, int distance, AreaSet stops) const;

  // A side controls a Colony where it has a unit, and no enemy or independent Native does.
  ColonySet controlled(const Forces& forces, Side side) const;
  AreaSet controlled_cities(const Forces& forces, Side side) const;

  std::optional<AreaId> find_area(const std::string& word) const;
  // The Area that a file names at `place`. Throws InputError if there is none.
  AreaId area_named(const std::string& word, const io::Toml& place) const;

 private:
  static AreaSet gather(const auto& table, auto keys) {
    AreaSet all;
    for (const auto key : keys) all |= table[key];
    return all;
  }
};

// These throw InputError, naming the line and key.

// The board of scenarios/1775-rebellion/practice-board.toml, which is built into the library.
Board practice_board(std::string_view scenario = standard_scenario);

Board read_board(const io::Toml& file, std::string_view scenario = standard_scenario);

// The board as it is set up for one of the file's scenarios. All of them are checked.
Board with_scenario(const Board& printed, const io::Toml& file, std::string_view scenario);

// From a table that may have `other_keys`. If `lenient`, Areas that the board lacks are left out.
Site read_site(const io::Toml& table, Site::Type usual, const Board& board,
               std::vector<std::string> other_keys, bool lenient = false);

}  // namespace coinsim::rebellion1775

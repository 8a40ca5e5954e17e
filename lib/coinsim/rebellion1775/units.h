// Public. The sides, units and battle dice of 1775: Rebellion.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string_view>

#include "coinsim/base/enum_set.h"

namespace coinsim::rebellion1775 {

enum class Side : std::uint8_t { british, americans };
inline constexpr std::array sides{Side::british, Side::americans};
template <class T>
using BySide = EnumMap<Side, T, sides.size()>;

constexpr Side enemy_of(Side side) {
  return side == Side::british ? Side::americans : Side::british;
}

// Each side fields the same four kinds of unit. Its allies are the Hessians or the French.
enum class Kind : std::uint8_t { regulars, militia, allies, natives };
inline constexpr std::array kinds{Kind::regulars, Kind::militia, Kind::allies, Kind::natives};
template <class T>
using ByKind = EnumMap<Kind, T, kinds.size()>;

using Army = ByKind<int>;
using Armies = BySide<Army>;

constexpr int units_in(const Army& army) { return std::accumulate(army.begin(), army.end(), 0); }

// The four factions are each side's regulars and militia.
enum class Faction : std::uint8_t { british_regulars, loyalists, continentals, patriots };
inline constexpr std::array factions{Faction::british_regulars, Faction::loyalists,
                                     Faction::continentals, Faction::patriots};
template <class T>
using ByFaction = EnumMap<Faction, T, factions.size()>;

constexpr Side side_of(Faction faction) {
  return faction <= Faction::loyalists ? Side::british : Side::americans;
}
constexpr Kind kind_of(Faction faction) {
  const bool militia = faction == Faction::loyalists || faction == Faction::patriots;
  return militia ? Kind::militia : Kind::regulars;
}

constexpr std::string_view name(Side side) {
  return side == Side::british ? "british" : "americans";
}
constexpr std::string_view name(Side side, Kind kind) {
  constexpr ByKind<std::string_view> british{
      {"british_regulars", "loyalists", "hessians", "british_natives"}};
  constexpr ByKind<std::string_view> americans{
      {"continentals", "patriots", "french_regulars", "american_natives"}};
  return (side == Side::british ? british : americans)[kind];
}
constexpr std::string_view name(Faction faction) {
  return name(side_of(faction), kind_of(faction));
}

// What the box has (pp. 2-3). Both sides draw on the same Natives.
inline constexpr int natives_in_box = 18;
inline constexpr Armies cubes_in_box{
    {Army{{35, 45, 12, natives_in_box}}, Army{{40, 45, 10, natives_in_box}}}};

// The most that a battle or a position may be given, which for French and Natives is more.
inline constexpr int most_natives = 50;
inline constexpr Armies cubes{{Army{{35, 45, 12, most_natives}}, Army{{40, 45, 12, most_natives}}}};

// The die of one kind of unit. Its hit, flee and command faces come to six.
struct Die {
  static constexpr int faces = 6;
  static constexpr int most_allowed = 6;

  int most = 0;  // dice that the kind may roll at once
  int hit = 0;
  int flee = 0;
  int command = 0;
  bool assumed = false;   // the faces are not from the publisher
  bool reported = false;  // but players report them, so answers do not call them assumed

  [[nodiscard]] constexpr int rolled_by(int units) const { return std::min(units, most); }
};
using Dice = BySide<ByKind<Die>>;

// The dice of scenarios/1775-rebellion/dice.toml, which is built into the library.
const Dice& standard_dice();

}  // namespace coinsim::rebellion1775

// Public. One space of a modern COIN volume, and what an Operation does to it.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>

#include "coinsim/base/enum_set.h"
#include "coinsim/series/cards.h"

namespace coinsim::insurgency {

// `government` is each volume's own. In Colonial Twilight it has the Bases, and its cubes are
// `french` or `algerian`.
enum class Faction : std::uint8_t {
  us,
  arvn,
  nva,
  vc,
  government,
  july26,
  directorio,
  syndicate,
  farc,
  auc,
  cartels,
  coalition,
  taliban,
  warlords,
  french,
  algerian,
  fln
};
// `active` and `underground` are Guerrillas. `tunnels` are Tunneled Bases, and a Casino is a Base.
enum class Type : std::uint8_t {
  troops,
  police,
  special_forces,
  active,
  underground,
  bases,
  tunnels
};

using FactionSet = EnumSet<Faction>;
using TypeSet = EnumSet<Type>;
template <class Value>
using PerFaction = EnumMap<Faction, Value, 17>;

inline constexpr FactionSet all_factions = FactionSet::range(Faction::us, Faction::fln);
inline constexpr TypeSet all_types = TypeSet::range(Type::troops, Type::tunnels);
inline constexpr TypeSet cubes{Type::troops, Type::police};
inline constexpr TypeSet guerrillas{Type::active, Type::underground};
inline constexpr TypeSet all_bases{Type::bases, Type::tunnels};

struct Kind {
  Faction faction;
  Type type;
  bool operator==(const Kind&) const = default;
};

class Pieces {
 public:
  std::int8_t& operator[](Kind kind) { return counts_[index(kind.faction)][index(kind.type)]; }
  int operator[](Kind kind) const { return counts_[index(kind.faction)][index(kind.type)]; }
  int count(FactionSet factions = all_factions, TypeSet types = all_types) const {
    int sum = 0;
    for (const Faction faction : factions) {
      for (const Type type : types) sum += (*this)[{faction, type}];
    }
    return sum;
  }
  // Whether their pieces outnumber all others, which is Control.
  bool are_most(FactionSet factions) const { return 2 * count(factions) > count(); }
  auto operator<=>(const Pieces&) const = default;

 private:
  std::array<std::array<std::int8_t, 7>, 17> counts_{};
};

// `open` is Lowland, Grassland or any other land with no rule of its own. An Economic Center is a
// `loc`, Kabul a `city`, Highland a `mountain` and Jungle a `forest`.
enum class Terrain : std::uint8_t { open, city, loc, forest, mountain };

// The space, with the choices made for it.
struct Space {
  Pieces pieces;
  Terrain terrain = Terrain::open;
  int population = 0;
  int support = 0;      // from -2 for Active Opposition to 2
  bool border = false;  // a Border Sector
  int shipments = 0;    // held by its Guerrillas
  bool ambush = false;
  bool with_troops = false;   // NVA Troops Attack, in place of Guerrillas
  bool sweep = false;         // the same pieces Sweep before they Assault
  bool with_ally = false;     // the ARVN follow the US up, or the Government joins the Coalition
  std::optional<Kind> first;  // to remove, wherever the rules leave the choice
  // The space that an Ambush from a LoC hits (4.4.3). `population` is then that space's.
  std::optional<Pieces> adjacent;
};

// What came of it, in one space or summed over several.
struct Effect {
  Pieces lost;        // by every faction, the acting one too. A closed Casino counts.
  int successes = 0;  // spaces where an Attack hit
  int hits = 0;
  int activated = 0;   // by a Sweep
  int captured = 0;    // Guerrillas placed by captured goods
  int tunnels = 0;     // markers removed
  int casualties = 0;  // pieces that go to that box
  int aid = 0;         // at once
  int commitment = 0;
  int shift = 0;            // levels toward Active Opposition
  int trail = 0;            // boxes lowered
  PerFaction<int> margins;  // the change in each. Where a margin is the lower of two, in its first.

  Effect& operator+=(const Effect& other);
  bool operator==(const Effect&) const = default;
};

struct Outcome {
  double chance = 1;
  Effect effect;
};
using Outcomes = std::vector<Outcome>;

// One faction's Operation, in each of its spaces. A Capability that is good in only so many spaces
// is used where it removes most.
struct Operation {
  Faction faction = Faction::government;
  std::vector<Space> spaces;
  series::Capabilities capabilities;
};

}  // namespace coinsim::insurgency

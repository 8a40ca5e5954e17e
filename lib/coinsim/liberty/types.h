// Public. The nouns of Liberty or Death. Numbers in comments are sections of the 2016 rulebook.
#pragma once

#include <cstdint>
#include <type_traits>

#include "coinsim/base/enum_set.h"
#include "coinsim/base/lanes.h"

namespace coinsim::liberty {

// 1.5
enum class Faction : std::uint8_t { british, patriots, french, indians };
enum class Side : std::uint8_t { royalist, rebellion };
using FactionSet = EnumSet<Faction, std::uint8_t>;
template <class Value>
using PerFaction = EnumMap<Faction, Value, 4>;

inline constexpr FactionSet all_factions = FactionSet::range(Faction::british, Faction::indians);

constexpr Side side_of(Faction faction) {
  return faction == Faction::british || faction == Faction::indians ? Side::royalist
                                                                    : Side::rebellion;
}
constexpr Side enemy_of(Side side) {
  return side == Side::royalist ? Side::rebellion : Side::royalist;
}
constexpr FactionSet factions_of(Side side) {
  return side == Side::royalist ? FactionSet{Faction::british, Faction::indians}
                                : FactionSet{Faction::patriots, Faction::french};
}
// The enumerators mirror each other: British and Indians outside, Patriots and French inside.
constexpr Faction ally_of(Faction faction) {
  return static_cast<Faction>(index(Faction::indians) - index(faction));
}
constexpr FactionSet enemies_of(Faction faction) { return factions_of(enemy_of(side_of(faction))); }

// 1.4. Each Underground kind follows its Active one. Off the map, Militia and War Parties are kept
// as the Underground kind.
enum class Piece : std::uint8_t {
  british_regular,
  tory,
  british_fort,
  active_war_party,
  underground_war_party,
  village,
  continental,
  active_militia,
  underground_militia,
  patriot_fort,
  french_regular,
};
using PieceSet = EnumSet<Piece, std::uint16_t>;
template <class Value>
using PerPiece = EnumMap<Piece, Value, 11>;

inline constexpr PieceSet all_pieces =
    PieceSet::range(Piece::british_regular, Piece::french_regular);
inline constexpr PieceSet militia{Piece::active_militia, Piece::underground_militia};
inline constexpr PieceSet war_parties{Piece::active_war_party, Piece::underground_war_party};
inline constexpr PieceSet underground{Piece::underground_militia, Piece::underground_war_party};
inline constexpr PieceSet regulars{Piece::british_regular, Piece::french_regular};
inline constexpr PieceSet british_cubes{Piece::british_regular, Piece::tory};
inline constexpr PieceSet rebellion_cubes{Piece::continental, Piece::french_regular};
inline constexpr PieceSet cubes = british_cubes | rebellion_cubes;
inline constexpr PieceSet forts{Piece::british_fort, Piece::patriot_fort};
inline constexpr PieceSet forts_and_villages = forts | Piece::village;
inline constexpr PieceSet units = all_pieces - forts_and_villages;
inline constexpr PieceSet british_pieces = british_cubes | Piece::british_fort;
inline constexpr PieceSet indian_pieces = war_parties | Piece::village;
inline constexpr PieceSet patriot_units = militia | Piece::continental;
inline constexpr PieceSet patriot_pieces = patriot_units | Piece::patriot_fort;
inline constexpr PieceSet royalist_pieces = british_pieces | indian_pieces;
inline constexpr PieceSet rebellion_pieces = patriot_pieces | Piece::french_regular;

inline constexpr PerFaction<PieceSet> faction_pieces{british_pieces, patriot_pieces,
                                                     Piece::french_regular, indian_pieces};

constexpr PieceSet pieces_of(Faction faction) { return faction_pieces[faction]; }
constexpr PieceSet pieces_of(Side side) {
  return side == Side::royalist ? royalist_pieces : rebellion_pieces;
}
inline constexpr auto piece_owners = [] {
  PerPiece<Faction> owners;
  for (const Faction faction : all_factions) {
    for (const Piece piece : pieces_of(faction)) owners[piece] = faction;
  }
  return owners;
}();

constexpr Faction owner_of(Piece piece) { return piece_owners[piece]; }

// 1.4.3: the same piece flipped. Pieces that do not flip are returned as they are.
constexpr Piece as_active(Piece piece) {
  return static_cast<Piece>(index(piece) - underground.has(piece));
}
constexpr Piece as_underground(Piece piece) {
  return static_cast<Piece>(index(piece) + ((militia | war_parties) - underground).has(piece));
}
constexpr PieceSet either_way_up(Piece piece) { return {as_active(piece), as_underground(piece)}; }
constexpr Piece underground_of(Side side) {
  return side == Side::royalist ? Piece::underground_war_party : Piece::underground_militia;
}

// 1.4.1: how many the game has. Active and Underground share one pool.
inline constexpr PerPiece<int> pool{25, 25, 6, 15, 15, 12, 20, 15, 15, 6, 15};
inline constexpr int squadron_pool = 3;
inline constexpr int marker_pool = 12;        // 3.3.4, 3.4.4: of Propaganda, and of Raid
inline constexpr int stacking_limit = 2;      // 1.4.2: Forts and Villages in one space
inline constexpr int max_resources = 50;      // 1.8
inline constexpr int most_casualties = 9999;  // where CBC and CRC stop, far past any real game

// A handful of pieces, counted by kind.
class Pieces {
 public:
  struct Some {
    Piece piece;
    int count;
  };

  constexpr Pieces() = default;
  explicit Pieces(lanes::Lanes by_kind) : counts_(std::bit_cast<ByKind>(by_kind)) {}
  Pieces(std::initializer_list<Some> list) {
    for (const auto [piece, count] : list) *this = Pieces(all() + lanes::just(index(piece), count));
  }

  constexpr std::int8_t& operator[](Piece piece) { return counts_[piece]; }
  constexpr int operator[](Piece piece) const { return counts_[piece]; }

  int count(PieceSet among = all_pieces) const {
    return lanes::sum(all() & lanes::mask_of(among.bits()));
  }
  PieceSet kinds() const { return PieceSet::from_bits(~lanes::bits_of(all() == 0)); }

  Pieces operator+(const Pieces& other) const { return Pieces(all() + other.all()); }
  Pieces operator-(const Pieces& other) const { return Pieces(all() - other.all()); }
  constexpr bool operator==(const Pieces& other) const {
    if (std::is_constant_evaluated()) return counts_ == other.counts_;
    return lanes::bits_of(all() != other.all()) == 0;
  }

 private:
  using ByKind = EnumMap<Piece, std::int8_t, sizeof(lanes::Lanes)>;

  lanes::Lanes all() const { return std::bit_cast<lanes::Lanes>(counts_); }

  alignas(lanes::Lanes) ByKind counts_;
};

// 1.10, in each faction's order of succession (6.5.1).
enum class Leader : std::uint8_t {
  gage,
  howe,
  clinton,
  brant,
  cornplanter,
  dragging_canoe,
  washington,
  rochambeau,
  lauzun,
};
using LeaderSet = EnumSet<Leader, std::uint16_t>;

constexpr LeaderSet leaders_of(Faction faction) {
  using enum Leader;
  return PerFaction<LeaderSet>{LeaderSet::range(gage, clinton), washington,
                               LeaderSet::range(rochambeau, lauzun),
                               LeaderSet::range(brant, dragging_canoe)}[faction];
}
constexpr Faction faction_of(Leader leader) {
  if (leader <= Leader::clinton) return Faction::british;
  if (leader <= Leader::dragging_canoe) return Faction::indians;
  return leader == Leader::washington ? Faction::patriots : Faction::french;
}

// 1.6.1
enum class Level : std::int8_t {
  active_opposition = -2,
  passive_opposition,
  neutral,
  passive_support,
  active_support,
};

constexpr Level goal_of(Side side) {
  return side == Side::royalist ? Level::active_support : Level::active_opposition;
}

// 1.3
enum class Terrain : std::uint8_t { colony, city, reserve, west_indies };

// A card's printed number: 1 to 96 are Events, and 97 to 104 Winter Quarters.
enum class Card : std::uint8_t {
  none,
  first_event,
  last_event = 96,
  first_winter,
  last_winter = 104
};

constexpr bool is_winter_quarters(Card card) { return card >= Card::first_winter; }

}  // namespace coinsim::liberty

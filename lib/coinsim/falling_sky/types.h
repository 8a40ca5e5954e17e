// Public. The nouns of Falling Sky. Numbers in comments are sections of the 2018 rulebook.
#pragma once

#include <bit>

#include "coinsim/text/names.h"

namespace coinsim::falling_sky {

using text::name;
using text::named;
using text::names_of;
using text::title;

// 1.5
enum class Faction : std::uint8_t { romans, arverni, aedui, belgae, germans };
using FactionSet = EnumSet<Faction, std::uint8_t>;
template <class Value>
using PerFaction = EnumMap<Faction, Value, 5>;

inline constexpr FactionSet all_factions = FactionSet::range(Faction::romans, Faction::germans);
inline constexpr FactionSet all_seats = all_factions - Faction::germans;
inline constexpr FactionSet gauls = all_seats - Faction::romans;

constexpr bool is_gallic(Faction faction) { return gauls.has(faction); }

enum class Leader : std::uint8_t { none, caesar, vercingetorix, ambiorix, successor };

inline constexpr PerFaction<Leader> first_leaders{Leader::caesar, Leader::vercingetorix,
                                                  Leader::none, Leader::ambiorix};

// 1.3.1. Cisalpina is a Region only by card 5.
enum class Region : std::uint8_t {
  morini,
  nervii,
  atrebates,
  sugambri,
  ubii,
  treveri,
  carnutes,
  mandubii,
  veneti,
  pictones,
  bituriges,
  aedui,
  sequani,
  arverni,
  britannia,
  provincia,
  cisalpina
};
using RegionSet = EnumSet<Region>;
template <class Value>
using PerRegion = EnumMap<Region, Value, 17>;

// 1.3.2, Region by Region. The Colony is card 71's.
enum class Tribe : std::uint8_t {
  menapii,
  morini,
  eburones,
  nervii,
  bellovaci,
  atrebates,
  remi,
  suebi_north,
  sugambri,
  suebi_south,
  ubii,
  treveri,
  carnutes,
  aulerci,
  mandubii,
  senones,
  lingones,
  veneti,
  namnetes,
  pictones,
  santones,
  bituriges,
  aedui,
  sequani,
  helvetii,
  arverni,
  cadurci,
  volcae,
  catuvellauni,
  helvii,
  colony
};
using TribeSet = EnumSet<Tribe>;

// 1.4. The first three are Warbands or Auxilia. A Scouted Warband is also Revealed.
enum class Kind : std::uint8_t { scouted, revealed, hidden, legion, leader, ally, citadel, fort };
using KindSet = EnumSet<Kind, std::uint8_t>;

inline constexpr KindSet all_kinds = KindSet::range(Kind::scouted, Kind::fort);
inline constexpr KindSet light_kinds = KindSet::range(Kind::scouted, Kind::hidden);
inline constexpr KindSet mobile_kinds = KindSet::range(Kind::scouted, Kind::leader);
inline constexpr KindSet tribal_kinds{Kind::ally, Kind::citadel};
inline constexpr KindSet strongholds{Kind::citadel, Kind::fort};

// Some of one faction's pieces: a byte for each kind, worked on all at once. No count is negative.
class Forces {
 public:
  constexpr Forces() = default;
  constexpr Forces(Kind kind, int count = 1)
      : bytes_(static_cast<std::uint64_t>(count) << 8 * index(kind)) {}

  constexpr int operator[](Kind kind) const { return bytes_ >> 8 * index(kind) & 0xFF; }
  constexpr int total() const { return static_cast<int>(bytes_ * ones >> 56); }
  constexpr int count(KindSet kinds) const { return only(kinds).total(); }
  constexpr int light() const { return count(light_kinds); }
  constexpr explicit operator bool() const { return bytes_ != 0; }

  constexpr KindSet kinds() const {
    return KindSet::from_bits(((bytes_ + 0x7F * ones) >> 7 & ones) * 0x0102040810204080U >> 56);
  }
  constexpr Forces only(KindSet kinds) const {
    const std::uint64_t own_bits = kinds.bits() * ones & 0x8040201008040201U;
    return of(bytes_ & ((own_bits + 0x7F * ones) >> 7 & ones) * 0xFF);
  }
  // At most so many, taken in the order of their kinds, which is that of 8.4.1 for one's own.
  constexpr Forces first(int count) const {
    const Forces running_totals = of(bytes_ * ones) & of(std::clamp(count, 0, 0x7F) * ones);
    return of(running_totals.bytes_ - (running_totals.bytes_ << 8));
  }
  // 1.4.3: Revealed pieces turn Hidden, and Scouted ones lose their marker.
  constexpr Forces gone_hidden() const {
    return only(all_kinds - light_kinds) + Forces(Kind::revealed, (*this)[Kind::scouted]) +
           Forces(Kind::hidden, (*this)[Kind::revealed] + (*this)[Kind::hidden]);
  }
  constexpr Forces gone_revealed() const {
    return only(all_kinds - Kind::hidden) + Forces(Kind::revealed, (*this)[Kind::hidden]);
  }

  friend constexpr Forces operator+(Forces a, Forces b) { return of(a.bytes_ + b.bytes_); }
  // No kind goes below 0.
  friend constexpr Forces operator-(Forces a, Forces b) {
    const std::uint64_t left = (a.bytes_ | 0x80 * ones) - b.bytes_;
    return of(left & (left >> 7 & ones) * 0x7F);
  }
  // The fewer of each kind.
  friend constexpr Forces operator&(Forces a, Forces b) { return a - (a - b); }
  constexpr Forces& operator+=(Forces other) { return *this = *this + other; }
  constexpr Forces& operator-=(Forces other) { return *this = *this - other; }
  constexpr bool holds(Forces part) const { return !(part - *this); }
  constexpr bool operator==(const Forces&) const = default;

 private:
  static constexpr std::uint64_t ones = 0x0101010101010101U;

  static constexpr Forces of(std::uint64_t bytes) {
    Forces forces;
    forces.bytes_ = bytes;
    return forces;
  }

  std::uint64_t bytes_ = 0;
};

// 1.4. Warbands and Auxilia are Available as Hidden.
inline constexpr PerFaction<Forces> force_pool{
    Forces(Kind::hidden, 20) + Forces(Kind::legion, 12) + Kind::leader + Forces(Kind::ally, 6) +
        Forces(Kind::fort, 6),
    Forces(Kind::hidden, 35) + Kind::leader + Forces(Kind::ally, 10) + Forces(Kind::citadel, 3),
    Forces(Kind::hidden, 20) + Forces(Kind::ally, 6) + Forces(Kind::citadel, 2),
    Forces(Kind::hidden, 25) + Kind::leader + Forces(Kind::ally, 10) + Kind::citadel,
    Forces(Kind::hidden, 15) + Forces(Kind::ally, 6)};

// Events go by their numbers. The Winter cards are all alike.
enum class Card : std::uint8_t {
  none,
  // Capabilities (5.3)
  baggage_trains = 8,
  ballistae = 10,
  titus_labienus = 12,
  balearic_slingers = 13,
  legio_x = 15,
  aquitani = 25,
  massed_archers = 27,
  elite = 30,
  diviciacus = 38,
  river_commerce = 39,
  convictolitavis = 43,
  commius = 55,
  germanic_horse = 59,
  winter_campaign = 63,

  last_event = 72,
  winter
};

enum class Scenario : std::uint8_t { great_revolt, reconquest, pax_gallica };

// 6.5.1. In the first year of Pax Gallica? there is none.
enum class Senate : std::uint8_t { uproar, intrigue, adulation, none };

// Every word for an enum, in its order, as files and flags have it.
std::span<const std::string_view> all_names(Faction);
std::span<const std::string_view> all_names(Leader);
std::span<const std::string_view> all_names(Region);
std::span<const std::string_view> all_names(Tribe);
std::span<const std::string_view> all_names(Scenario);
std::span<const std::string_view> all_names(Senate);

}  // namespace coinsim::falling_sky

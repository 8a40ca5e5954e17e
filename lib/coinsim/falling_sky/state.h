// Public. A game of Falling Sky at one moment, as a small value.
#pragma once

#include <algorithm>
#include <bitset>
#include <cstring>

#include "coinsim/falling_sky/map.h"
#include "coinsim/falling_sky/victory.h"
#include "coinsim/series/sequence.h"

namespace coinsim::falling_sky {

using series::Half;
using series::Opening;
using Sequence = series::Sequence<Faction>;
using CardSet = std::bitset<index(Card::winter) + 1>;

inline constexpr int max_resources = 45;     // 1.8
inline constexpr int dispersed_markers = 4;  // 3.2.3

// The pieces and the Tribes. It keeps Control and the pools up to date as they change.
class Board {
 public:
  Forces at(Region region, Faction faction) const { return forces_[region][faction]; }
  int pieces_in(Region region) const { return pieces_[region]; }
  Forces on_map(Faction faction) const { return on_map_[faction]; }
  // 1.4.1. Legions are never Available.
  int available(Faction faction, Kind kind) const {
    if (light_kinds.has(kind)) return force_pool[faction][Kind::hidden] - on_map(faction).light();
    return kind == Kind::legion ? 0 : force_pool[faction][kind] - on_map(faction)[kind];
  }

  // Those whose pieces differ.
  RegionSet regions_unlike(const Board& other) const {
    return those(all_regions, [&](Region region) {
      return std::memcmp(&forces_[region], &other.forces_[region], sizeof(PerFaction<Forces>)) != 0;
    });
  }

  RegionSet with(Faction faction) const { return present_[faction]; }
  RegionSet with(Faction faction, KindSet kinds) const {
    std::uint32_t found = 0;
    for (unsigned at = 0; at <= index(Region::cisalpina); ++at) {
      found |= std::uint32_t{!!forces_[static_cast<Region>(at)][faction].only(kinds)} << at;
    }
    return RegionSet::from_bits(found);
  }
  FactionSet factions_in(Region region) const { return factions_[region]; }
  // Its Leader's Region, if he is on the map.
  RegionSet leader(Faction faction) const { return leader_[faction]; }

  // 1.6
  RegionSet controlled(Faction faction) const { return controlled_[faction]; }
  RegionSet controlled(FactionSet factions) const;
  std::optional<Faction> controller(Region region) const;
  // The faction's pieces there, less all others'. It has Control if that is above 0.
  int lead_in(Region region, Faction faction) const {
    return 2 * at(region, faction).total() - pieces_in(region);
  }
  // How many pieces it must add there to have Control.
  int needed_for_control(Region region, Faction faction) const {
    return std::max(0, 1 - lead_in(region, faction));
  }

  RegionSet colony() const { return colony_; }  // where card 71 has put it, if anywhere
  TribeSet tribes_in(Region region) const {
    return printed_tribes_of[region] | (colony_.has(region) ? Tribe::colony : TribeSet{});
  }
  TribeSet tribes_in(RegionSet regions) const;
  Region region_of(Tribe tribe) const;
  RegionSet regions_of(TribeSet tribes) const;

  // Those that have the faction's Ally or Citadel, and those that have just one of the two.
  TribeSet allied(Faction faction) const { return allied_[faction]; }
  TribeSet allied(Faction faction, Kind kind) const {
    return kind == Kind::citadel ? allied(faction) & citadels_ : allied(faction) - citadels_;
  }
  std::optional<Faction> owner_of(Tribe tribe) const;
  TribeSet citadels() const { return citadels_; }
  // 1.7. The Dispersed include those that are Gathering or Razed.
  TribeSet subdued() const { return subdued_; }
  TribeSet dispersed() const { return dispersed_; }
  TribeSet gathering() const { return gathering_; }
  TribeSet razed() const { return razed_; }

  // Allies and Citadels come and go with their Tribes, below, and not by this.
  void set(Region region, Faction faction, Forces forces);

  enum class Marker : std::uint8_t { dispersed, gathering, razed };
  // Each takes the place of whatever was there.
  void subdue(Tribe tribe);
  void ally(Tribe tribe, Faction faction, Kind kind = Kind::ally);
  void disperse(Tribe tribe, Marker marker = Marker::dispersed);
  void found_colony(Region region);

  bool operator==(const Board&) const = default;

 private:
  PerRegion<PerFaction<Forces>> forces_;
  PerFaction<Forces> on_map_;
  PerFaction<RegionSet> present_;
  PerRegion<FactionSet> factions_;
  PerFaction<RegionSet> controlled_;
  PerFaction<RegionSet> leader_;
  PerFaction<TribeSet> allied_;
  TribeSet citadels_;
  TribeSet subdued_ = printed_tribes;
  TribeSet dispersed_;
  TribeSet gathering_;
  TribeSet razed_;
  RegionSet colony_;
  PerRegion<std::int8_t> pieces_;
};

struct Calendar {
  CardSet played;  // the Events that are known to have been
  CardSet banned;  // and those that are left out of the deck
  Scenario scenario = Scenario::great_revolt;
  std::uint8_t winters = 3;  // in the whole deck
  std::uint8_t winters_played = 0;
  std::uint8_t events_played = 0;
  Card current = Card::none;  // none between cards
  Card next = Card::none;
  bool game_over = false;

  int cards_played() const { return events_played + winters_played; }
  int year() const { return 52 + static_cast<int>(scenario) - winters_played; }  // BC
  bool is_last_year() const { return winters_played + 1 == winters; }
  // Pax Gallica?'s first year has rules of its own.
  bool is_first_of_pax() const { return scenario == Scenario::pax_gallica && winters_played == 0; }
  bool is_frost() const { return next == Card::winter; }  // 2.3.8

  bool operator==(const Calendar&) const = default;
};

// The Legions that are not on the map (1.4.1).
struct LegionBoxes {
  std::int8_t track = 0;
  std::int8_t fallen = 0;
  std::int8_t removed = 0;  // by card 33
  std::int8_t waiting = 0;  // on the Winter track, in Pax Gallica?

  bool operator==(const LegionBoxes&) const = default;
};

// Card 4: the pieces that cannot leave their Region.
struct Circumvallation {
  Region region{};
  Faction faction{};
  std::int8_t warbands = 0;
  bool leader = false;

  explicit operator bool() const { return warbands > 0 || leader; }
  bool operator==(const Circumvallation&) const = default;
};

struct State : Board {
  Calendar calendar;
  Sequence sequence;
  PerFaction<std::uint8_t> resources;
  LegionBoxes legions;
  Senate senate = Senate::intrigue;
  bool firm = false;
  RegionSet devastated;
  FactionSet successors;             // whose Leader is no longer the named one
  bool vercingetorix_waits = false;  // in Pax Gallica?'s Spring box

  // What Events have left in play.
  series::Capabilities capabilities;
  Circumvallation circumvallation;
  bool gallia_togata = false;  // card 5
  bool optimates = false;      // card 20
  bool lost_eagle = false;     // card 33

  // 1.5.1: whether one person plays both.
  bool romans_with_aedui = false;
  bool arverni_with_belgae = false;

  bool unshaded(Card card) const { return capabilities.unshaded(static_cast<int>(card)); }
  bool shaded(Card card) const { return capabilities.shaded(static_cast<int>(card)); }
  // Whether that half is in play, and the faction took the card.
  bool holds(Faction faction, Card card, Half half) const {
    return capabilities.has(static_cast<int>(card), half) && holder(card) == faction;
  }
  // Only cards 8, 10, 25, 59 and 63 have one.
  Faction holder(Card card) const { return holders_[holder_place(card)]; }
  void add_capability(Card card, Half half, Faction holder = Faction::romans);
  void remove_capability(Card card);

  Leader leader_name(Faction faction) const;
  // 1.4.2: where its pieces may stand.
  RegionSet regions_open_to(Faction faction) const {
    return gallia_togata && faction == Faction::romans ? all_regions : printed_regions;
  }

  bool operator==(const State&) const = default;

 private:
  static constexpr std::size_t holder_place(Card card) {
    constexpr Card held[]{Card::baggage_trains, Card::ballistae, Card::aquitani,
                          Card::germanic_horse, Card::winter_campaign};
    return std::ranges::find(held, card) - held;
  }

  Faction holders_[6]{};  // the last stands for every other card
};

static_assert(std::is_trivially_copyable_v<State> && sizeof(State) <= 1024);

// 7.2
int control_value(const Board& board, Region region);
Tracks tracks_of(const Board& board);
inline int roman_score(const Board& board) {
  return (board.subdued() | board.dispersed() | board.allied(Faction::romans)).size();
}
// 7.3. The Germans have none.
PerFaction<int> margins(const Board& board);

}  // namespace coinsim::falling_sky

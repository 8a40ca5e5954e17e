// Public. A game at one moment, as a small value that answers questions in sets of spaces.
#pragma once

#include <algorithm>
#include <bitset>
#include <optional>
#include <type_traits>
#include <utility>

#include "coinsim/liberty/counts.h"
#include "coinsim/liberty/house_rules.h"
#include "coinsim/series/sequence.h"

namespace coinsim::liberty {

inline constexpr int century = 1700;

using CardSet = std::bitset<index(Card::last_winter) + 1>;

// What the players know of the deck (2.1, 2.2).
struct Calendar {
  CardSet played;                // those known; they cannot come again
  std::uint8_t first_year = 75;  // of the 1700s; each year is one Campaign and one pile
  std::uint8_t year = 75;
  std::uint8_t last_year = 80;
  std::uint8_t events_played = 0;
  Card current = Card::none;  // none between cards
  Card next = Card::none;
  bool period_events = false;
  bool game_over = false;
  CardSet banned;  // Events that are left out of the deck

  bool is_last_year() const { return year == last_year; }
  int winters_played() const { return year - first_year; }
  int cards_played() const { return events_played + winters_played(); }
  bool operator==(const Calendar&) const = default;
};

using series::Opening;
using Sequence = series::Sequence<Faction>;

struct State {
  PerPiece<Counts> pieces;
  Counts levels;     // of Level
  Counts squadrons;  // Blockades on Cities; Squadrons in the West Indies or Unavailable
  PerSpace<std::int8_t> propaganda;
  PerSpace<std::int8_t> raids;
  bool treaty = false;                          // of Alliance
  FactionSet brilliant_strokes = all_factions;  // still held
  Calendar calendar;
  Sequence sequence;
  PerFaction<std::int8_t> resources;
  PerFaction<Leader> leader{Leader::gage, Leader::washington, Leader::rochambeau, Leader::brant};
  PerFaction<Space> leader_space{Space::available, Space::available, Space::available,
                                 Space::available};
  std::int16_t cbc = 0;  // 1.6.4: Cumulative British Casualties
  std::int16_t crc = 0;  // and Cumulative Rebellion Casualties
  Rules rules;

  // Pieces

  const Counts& operator[](Piece piece) const { return pieces[piece]; }
  [[gnu::always_inline]] Counts operator[](PieceSet kinds) const {
    Counts sum;
    if (!is_constant(kinds)) {
      for (const Piece piece : kinds) sum = sum + pieces[piece];
      return sum;
    }
#pragma GCC unroll 11
    for (std::size_t i = 0; i < 11; ++i) {
      if (kinds.has(static_cast<Piece>(i))) sum = sum + pieces.values[i];
    }
    return sum;
  }
  int count(Piece piece, Space space) const { return pieces[piece][space]; }
  [[gnu::always_inline]] int count(PieceSet kinds, Space space) const {
    int sum = 0;
    if (!is_constant(kinds)) {
      for (const Piece piece : kinds) sum += pieces[piece][space];
      return sum;
    }
#pragma GCC unroll 11
    for (std::size_t i = 0; i < 11; ++i) sum += pieces.values[i][space] * (kinds.bits() >> i & 1);
    return sum;
  }
  [[gnu::always_inline]] SpaceSet with(PieceSet kinds) const { return (*this)[kinds] > 0; }
  [[gnu::always_inline]] int on_map(PieceSet kinds) const { return (*this)[kinds].sum(the_map); }
  int available(Piece piece) const { return count(as_underground(piece), Space::available); }
  Pieces in(Space space) const {
    // Gathered in registers: bytes stored one by one would stall the first use of them all.
    std::uint64_t words[2]{};
#pragma GCC unroll 11
    for (std::size_t i = 0; i < 11; ++i) {
      words[i / 8] |= std::uint64_t{static_cast<std::uint8_t>(pieces.values[i][space])}
                      << i % 8 * 8;
    }
    return Pieces(lanes::Lanes(lanes::Eights{words[0], words[1]}));
  }
  // 1.4.2
  SpaceSet with_room() const { return (*this)[forts_and_villages] < stacking_limit; }
  // 1.3.7, 1.4.2, 2.3.9: where such a piece may be put.
  SpaceSet open_to(Piece piece) const;

  // Control (1.7)

  // How far the Royalist pieces outnumber the Rebellion's.
  Counts royalist_lead() const { return (*this)[royalist_pieces] - (*this)[rebellion_pieces]; }
  SpaceSet british_control() const { return (royalist_lead() > 0) & with(british_pieces); }
  SpaceSet rebellion_control() const { return royalist_lead() < 0; }

  // Support and Opposition (1.6)

  Level level(Space space) const { return static_cast<Level>(levels[space]); }
  SpaceSet at(Level wanted) const { return levels == static_cast<int>(wanted); }
  Counts support() const { return times_population(max(levels, 0)).only(the_map - blockaded()); }
  Counts opposition() const { return times_population(max(0 - levels, 0)); }
  int total_support() const { return support().sum(populated); }
  int total_opposition() const { return opposition().sum(populated); }

  // The French (1.9, 2.3.9)

  SpaceSet blockaded() const { return (squadrons > 0) & cities; }
  int fni() const { return squadrons.sum(cities); }
  int french_preparations() const {
    return available(Piece::french_regular) + squadrons[Space::west_indies] + cbc;
  }

  // Leaders (1.10)

  bool leads(Leader who, Space space) const {
    return leader[faction_of(who)] == who && leader_space[faction_of(who)] == space;
  }
  // The space where `who` is in play, if any.
  SpaceSet led_by(Leader who) const {
    return leader[faction_of(who)] == who ? all_spaces & leader_space[faction_of(who)] : SpaceSet{};
  }
  LeaderSet leaders_in(Space space) const;

  // The smallest changes. They keep no rule but that pieces are conserved.

  void move(Piece piece, int number, Space from, Space to) {
    pieces[boxes.has(from) ? as_underground(piece) : piece][from] -= number;
    pieces[boxes.has(to) ? as_underground(piece) : piece][to] += number;
  }
  // Flips up to `number` pieces of one kind to the other side.
  void flip(Piece piece, int number, Space space) {
    number = std::min(number, count(piece, space));
    pieces[piece][space] -= number;
    pieces[underground.has(piece) ? as_active(piece) : as_underground(piece)][space] += number;
  }
  // Shifts up to `steps` levels, and returns how many it took.
  int shift(Space space, int steps, Level toward) {
    if (!populated.has(space)) return 0;
    const int change = std::clamp(static_cast<int>(toward) - levels[space], -steps, steps);
    levels[space] += change;
    return change < 0 ? -change : change;
  }
  void add_resources(Faction faction, int amount) {
    resources[faction] = std::clamp(resources[faction] + amount, 0, max_resources);
  }

  bool operator==(const State& other) const;

 private:
  // Kinds that the compiler knows are summed with no loop, and any others with a short one.
  [[gnu::always_inline]] static bool is_constant(PieceSet kinds) {
    const auto bits = kinds.bits();
    return __builtin_constant_p(bits) != 0;
  }
};

static_assert(std::is_trivially_copyable_v<State> && sizeof(State) <= 560);

// No pieces on the map, and all of them Available.
State empty_board();

}  // namespace coinsim::liberty

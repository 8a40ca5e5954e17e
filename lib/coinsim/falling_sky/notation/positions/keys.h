// Internal. The keys of a position file, each with how it is read and written.
#pragma once

#include <functional>

#include "coinsim/falling_sky/notation/words/board.h"
#include "coinsim/falling_sky/position.h"
#include "coinsim/io/toml.h"

namespace coinsim::falling_sky {

struct Key {
  enum class Value : std::uint8_t { number, yes_no, word, list };

  std::string name;  // dotted
  Value value;
  std::function<void(State&, const io::Toml&)> read;
  // As TOML. Null for a key that only changes what another has said.
  std::function<std::string(const State&)> write;
  std::span<const std::string_view> words;  // of a choice
};

// The pieces that have a key for their number in a Region, such as belgae_warbands_revealed.
inline constexpr PieceSet counted_pieces =
    pieces_of(Faction::romans, {Kind::revealed, Kind::hidden, Kind::legion, Kind::fort}) |
    pieces_of(all_factions - Faction::romans, light_kinds);
std::string column_name(Piece piece);

const std::vector<Key>& position_keys();
// Throws InputError, with a suggestion, if there is none. A Region needs no "regions." before it.
const Key& key_named(std::string_view name);

// phrases.cpp. All that a Region holds, as in "caesar, 4 legions, 3 arverni warbands, ally at
// senones". Reading throws InputError.
std::string contents_text(const State& state, Region region);
void read_contents(State& state, Region region, std::string_view contents);
void clear_region(State& state, Region region);
// "subdued", "gathering", "aedui" or "arverni citadel".
void read_tribe(State& state, Tribe tribe, std::string_view status);
// From wherever he is; with no Region, off the map.
void put_leader(State& state, Faction faction, std::optional<Region> region);

// check.cpp: the rule that the position breaks, or nothing.
std::string why_impossible(const State& state);

// With one value as a person types it. Unchecked, since others may have to follow.
State draft_position(const State& state, const Key& key, std::string_view typed);

// From position_text, unchecked, since the middle of a Winter may break the rules of a position.
State restore_position(std::string_view text);

// Only what differs from its scenario.
std::string short_position_text(const State& state);

}  // namespace coinsim::falling_sky

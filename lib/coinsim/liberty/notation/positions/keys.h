// Internal. What the reader and the writer of position files must agree on.
#pragma once

#include <string>
#include <vector>

#include "coinsim/liberty/names.h"
#include "coinsim/liberty/state.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {

inline constexpr int position_format = 1;

// In the order of Opening.
inline const std::vector<std::string> opening_words{"none", "command-only", "command-and-special",
                                                    "event"};

struct SequenceKey {
  const char* key;
  FactionSet Sequence::*factions;
};
inline constexpr SequenceKey sequence_keys[]{{"eligible", &Sequence::eligible},
                                             {"acted", &Sequence::acted},
                                             {"passed", &Sequence::passed},
                                             {"stay_eligible", &Sequence::stay_eligible},
                                             {"made_ineligible", &Sequence::made_ineligible}};

// 1.3.9, 1.6.4
constexpr PieceSet kept_in(Space box) {
  if (box == Space::available) return (all_pieces - militia - war_parties) | underground;
  return box == Space::casualties ? cubes : cubes - Piece::continental;
}

// One marker, with two sides (1.9).
constexpr const char* squadron_key(Space space) {
  return cities.has(space) ? "blockades" : "squadrons";
}

// Such as "leaders.howe".
inline bool names_leader(std::string_view key) { return text::slug(key).starts_with("leaders."); }

inline bool names_tie_order(std::string_view key) { return text::slug(key) == "rules.tie_order"; }

// The dotted keys of the rules, tracks, Leaders, boxes and spaces, such as "resources.british".
std::vector<std::string> number_keys();

// A rule that a position breaks, and the dotted key at fault.
struct Breach {
  std::string key;
  std::string why;
};
std::vector<Breach> breaches_in(const State& state);

// With a line for each space.
std::string short_position_text(const State& state);

}  // namespace coinsim::liberty

// Internal. Spaces, cards and what a space holds, in the words that people type.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

// Militia and War Parties are Underground unless called Active.
struct PieceWords {
  std::string_view one;
  std::string_view many;
};
inline constexpr PerPiece<PieceWords> piece_words{{{"regular", "regulars"},
                                                   {"tory", "tories"},
                                                   {"british-fort", "british-forts"},
                                                   {"active-war-party", "active-war-parties"},
                                                   {"war-party", "war-parties"},
                                                   {"village", "villages"},
                                                   {"continental", "continentals"},
                                                   {"active-militia", "active-militia"},
                                                   {"militia", "militia"},
                                                   {"patriot-fort", "patriot-forts"},
                                                   {"french-regular", "french-regulars"}}};

// These take a slug, such as "nyc" or "william-pitt". They throw InputError, which names all that
// it could mean, or the likeliest word.
Space space_named(const std::string& words);
Card card_named(const std::string& words);
// The names of the spaces that it could mean.
std::vector<std::string> spaces_meant(const std::string& words);
// The card with this title, or else those that have these words in theirs.
std::vector<Card> cards_titled(const std::string& words);

enum class Marker : std::uint8_t { propaganda, raid, squadron };

// One thing in a space. "Empty" is none of them.
struct Content {
  std::variant<std::monostate, Piece, Leader, Level, Marker> meaning;
  int count = 1;
};

// "5 reg 2 tories, howe" has three.
std::vector<std::string> phrases_in(std::string_view contents);
// Throws InputError.
Content read_content(const std::string& phrase);
// All that a space or box holds, as those two read it; or nothing.
std::string contents_text(const State& state, Space space);

}  // namespace coinsim::liberty

// Internal. Spaces, cards and what a space holds, in the words that people type.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/state.h"
#include "coinsim/liberty/volume.h"
#include "coinsim/record/notation.h"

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
inline constexpr auto card_named = record::card_named<Volume>;
// The names of the spaces that it could mean.
std::vector<std::string> spaces_meant(const std::string& words);
inline constexpr auto cards_titled = record::cards_titled<Volume>;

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

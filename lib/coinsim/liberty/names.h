// Public. The words by which files, flags and columns name the game's nouns.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coinsim/liberty/map.h"
#include "coinsim/text/names.h"

namespace coinsim::liberty {

using text::name;
using text::named;
using text::names;
using text::names_of;
using text::same_word;
using text::title;
using text::title_case;

// Every word for an enum, in its order: "new-york", "dragging-canoe", "british_regulars".
std::span<const std::string_view> all_names(Faction);
std::span<const std::string_view> all_names(Side);
std::span<const std::string_view> all_names(Piece);
std::span<const std::string_view> all_names(Leader);
std::span<const std::string_view> all_names(Terrain);
std::span<const std::string_view> all_names(Space);

std::string_view title(Level level);

// "1 Tory", "3 Underground Militia"; and a list of such, or "nothing".
std::string describe(Piece piece, int count);
std::string describe(const Pieces& pieces);

}  // namespace coinsim::liberty

// A space also goes by its name on the board, such as "Maryland-Delaware".
template <>
std::optional<coinsim::liberty::Space> coinsim::text::named(std::string_view word);

// Public. The words by which files, flags and columns name the game's nouns.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coinsim/liberty/map.h"

namespace coinsim::liberty {

// Every word for an enum, in its order: "new-york", "dragging-canoe", "british_regulars".
template <class Enum>
std::span<const std::string_view> names();

template <>
std::span<const std::string_view> names<Faction>();
template <>
std::span<const std::string_view> names<Side>();
template <>
std::span<const std::string_view> names<Piece>();
template <>
std::span<const std::string_view> names<Leader>();
template <>
std::span<const std::string_view> names<Terrain>();
template <>
std::span<const std::string_view> names<Space>();

template <class Enum>
std::string_view name(Enum value) {
  return names<Enum>()[index(value)];
}

// The words for a set's members.
template <class Enum, class Word>
std::vector<std::string> names_of(EnumSet<Enum, Word> set) {
  std::vector<std::string> words;
  for (const Enum member : set) words.emplace_back(name(member));
  return words;
}

// Whether two words are the same but for case, and for spaces, hyphens and underscores.
bool same_word(std::string_view a, std::string_view b);

template <class Enum>
std::optional<Enum> named(std::string_view word) {
  const auto words = names<Enum>();
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (same_word(words[i], word)) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

// A space also goes by its name on the board, such as "Maryland-Delaware".
template <>
std::optional<Space> named<Space>(std::string_view word);

// As a person reads it: "New York", "Dragging Canoe".
std::string title_case(std::string_view word);
template <class Enum>
std::string title(Enum value) {
  return title_case(name(value));
}
std::string_view title(Level level);

// "1 Tory", "3 Underground Militia"; and a list of such, or "nothing".
std::string describe(Piece piece, int count);
std::string describe(const Pieces& pieces);

}  // namespace coinsim::liberty

// Public, through each game's names. The words by which files, flags and columns name an enum.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coinsim/base/enum_set.h"

namespace coinsim::text {

// Every word for an enum, in its order. Its own namespace supplies `all_names(Enum)`.
template <class Enum>
std::span<const std::string_view> names() {
  return all_names(Enum{});
}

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

// As a person reads it: "New York", "Dragging Canoe".
std::string title_case(std::string_view word);

template <class Enum>
std::string title(Enum value) {
  return title_case(name(value));
}

}  // namespace coinsim::text

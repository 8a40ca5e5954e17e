// Reading Python's words as the program reads its flags, with the same messages.
#pragma once

#include "bindings.h"
#include "coinsim/game_queries/players.h"
#include "work.h"

namespace coinsim::python {

using namespace py::literals;
using Word = std::optional<std::string>;
using Path = std::filesystem::path;

inline std::int64_t read_choice(const std::string& keyword, std::vector<query::Word> words,
                                const std::string& word) {
  const query::Field field{
      .name = keyword, .kind = query::Field::Kind::choice, .words = std::move(words)};
  return std::any_cast<std::int64_t>(field.read(word).typed);
}

template <class Enum, class Bits>
Enum read_member(const std::string& keyword, EnumSet<Enum, Bits> members, const std::string& word) {
  const auto found = text::named<Enum>(word);
  return found && members.has(*found)
             ? *found
             : static_cast<Enum>(read_choice(keyword, game_queries::words_for(members), word));
}

Word word_if(auto value) { return value ? Word(name(*value)) : std::nullopt; }

template <class V>
py::dict by_faction(auto figure) {
  py::dict figures;
  for (const auto faction : V::seats) figures[py::cast(name(faction))] = figure(faction);
  return figures;
}

template <class Make>
auto made_in_turn(Make make) {
  std::optional<decltype(make())> made;
  const Logged logged = run_in_turn([&] { made.emplace(make()); });
  for (const auto* messages : {&logged.notes, &logged.warnings}) {
    std::ranges::for_each(*messages, warn);
  }
  return *made;
}

// Liberty or Death's classes have the plain names, and another game's have its title first.
template <class V>
std::string class_name(const char* plain) {
  std::string title(V::game_word.empty() ? "" : V::game_title);
  std::erase(title, ' ');
  return title + plain;
}

}  // namespace coinsim::python

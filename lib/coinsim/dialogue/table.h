// Internal. What a game tells the dialogue, beside the functions of its `Volume::Table`.
#pragma once

#include "coinsim/dialogue/menu.h"

namespace coinsim::dialogue {

// A word that asks about the game, and changes nothing.
template <class V>
struct Report {
  std::string_view word;
  std::string (*text)(const GameHistory<V>&);
};

template <class V>
struct Hint {
  std::string text;
  Menu<V> turns;  // the best first
};

// A part of the games of `advise`, or all of them.
enum class HintLength : std::uint8_t { brief, full };

// What `help` says of a Command or the like.
struct Explanation {
  std::string_view words;  // those that ask for it, the first being its order's
  std::string_view title;
  std::string_view rule;
  std::string_view text;
  std::string_view example;
};

// Throws InputError if no explanation fits the topic.
std::string explained(const std::string& topic, std::span<const Explanation> explanations);

}  // namespace coinsim::dialogue

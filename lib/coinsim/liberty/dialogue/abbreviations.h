// Internal. Steps as people type them: cut short, mistyped or unfinished.
#pragma once

#include <span>

#include "coinsim/liberty/session/move.h"

namespace coinsim::liberty {

using Typed = std::vector<std::string>;

// In lower case, without punctuation.
Typed typed_words(std::string_view text);

// One step with its abbreviations written out. Where several words fit, those of a legal move win.
// Throws InputError if that leaves more than one.
std::string spelled_out(const GameHistory& history, std::string_view step);

// The legal moves that have these words, in this order.
std::vector<Move> moves_with(const GameHistory& history, const Typed& words);

// A few legal moves that are most like the step.
std::vector<Move> nearest_moves(const GameHistory& history, std::string_view step);

// The words that could finish an unfinished step. `others` may also begin one.
Typed completions(const GameHistory& history, std::string_view step,
                  std::span<const std::string> others);

}  // namespace coinsim::liberty

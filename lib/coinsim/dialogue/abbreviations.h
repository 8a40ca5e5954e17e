// Internal. Steps as people type them: cut short, mistyped or unfinished.
#pragma once

#include <set>

#include "coinsim/record/move.h"

namespace coinsim::dialogue {

using namespace record;

using Typed = std::vector<std::string>;
using Lexicon = std::set<std::string>;

// What a game's steps are made of.
struct Vocabulary {
  Lexicon first;   // the words that begin a step
  Lexicon others;  // and those that follow
  Typed plurals;   // of pieces
  // The one word for a space whose name on the board has several; or nothing.
  std::string (*space_word)(const std::string& joined);

  // In lower case, without punctuation.
  Typed typed_words(std::string_view text) const;
  // So that "1 tory" and "2 tories" have one word.
  std::string plural(const std::string& word) const;
  Typed meanings(const std::string& typed, const Lexicon& words) const;
  // "new york" is one word, and so is "new yo".
  Typed with_names_joined(const Typed& words) const;
};

// The legal moves of one moment, as the words that would give them.
class Phrases {
 public:
  Phrases(const Vocabulary& vocabulary, const std::vector<std::string>& lines);

  // One step with its abbreviations written out. Where several words fit, those of a legal move
  // win. Throws InputError if that leaves more than one.
  std::string spelled_out(std::string_view step, const Typed& factions) &&;
  // The places of the moves that have these words, in this order.
  std::vector<std::size_t> having(const Typed& words) &&;
  // Those of a few that are most like the step.
  std::vector<std::size_t> nearest(std::string_view step) const;
  // The words that could finish an unfinished step. `others` may also begin one.
  Typed completions(std::string_view step, std::span<const std::string> others) &&;

 private:
  struct Reading {
    std::size_t place;
    Typed words;  // less the faction
    std::size_t read = 0;
  };

  Lexicon words(bool next_only) const;
  Typed meanings_of(const std::string& typed, bool first) const;
  void read(const Typed& any_of);
  void read_all(const Typed& typed);

  const Vocabulary& vocabulary_;
  std::vector<Reading> open_;  // those that agree with the step so far
};

template <class V>
const Vocabulary& vocabulary() {
  static const Vocabulary made = [] {
    const Typed first = step_words<V>();
    Vocabulary words{{first.begin(), first.end()},
                     {"none", "yes", "no"},
                     V::Table::piece_words(),
                     V::Table::space_word};
    for (const Typed& more : {words.plurals, V::Table::other_words(), text::names_of(V::spaces),
                              text::names_of(V::factions)}) {
      words.others.insert(more.begin(), more.end());
    }
    return words;
  }();
  return made;
}

template <class V>
Typed typed_words(std::string_view text) {
  return vocabulary<V>().typed_words(text);
}

template <class V>
Phrases phrases_of(const std::vector<Move<V>>& moves) {
  Typed lines(moves.size());
  std::ranges::transform(moves, lines.begin(), &Move<V>::text);
  return {vocabulary<V>(), lines};
}

// The legal moves at the places that `choose` picks from their phrases.
template <class V>
std::vector<Move<V>> picked_moves(const GameHistory<V>& history, auto choose) {
  const std::vector<Move<V>> legal = legal_moves(history);
  std::vector<Move<V>> moves;
  for (const std::size_t place : choose(phrases_of(legal))) moves.push_back(legal[place]);
  return moves;
}

template <class V>
std::vector<Move<V>> moves_with(const GameHistory<V>& history, const Typed& words) {
  const auto faction = history.pending().faction();
  const bool names_faction = faction && !words.empty() && words.front() == name(*faction);
  return picked_moves(history, [&](Phrases all) {
    return std::move(all).having({words.begin() + int{names_faction}, words.end()});
  });
}

}  // namespace coinsim::dialogue

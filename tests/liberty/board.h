// Internal. A board set up in a line of text, on which tests play record notation.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>

#include "coinsim/liberty/rules/game/game.h"

namespace coinsim::test {

// What some steps did to a board.
struct Played {
  std::string board;
  liberty::State after;
  std::string error;

  // Holds if the whole state is the board's, but for the clauses in `changes`.
  testing::AssertionResult leaves(const std::string& changes) const;
  // Holds if a step was refused with these words, which usually start with a rule's number.
  testing::AssertionResult breaks(const std::string& words) const;
};

// The Winter Quarters card and its place in the war. The defaults bring no Event while CBC equals
// CRC, no Leader Change and no Release Date.
struct Winter {
  int card = 99;
  int next = 1;
  int year = 1777;
};

// Clauses are parted by semicolons. Each states the whole of its subject, and replaces any earlier
// clause on it:
//
//   boston: 2 regulars, 1 active-militia, Howe, passive-support, 1 propaganda, 1 blockade
//   georgia: empty          west-indies: 2 squadrons       casualties: 1 tory
//   available: Lauzun       british: 4                     crc: 3
//   treaty                  eligible: british, french      brilliant_strokes: indians
//
// Pieces have the words of a record. Unless stated, each faction has 10 Resources, every piece and
// first Leader is Available, and the Squadrons are Unavailable.
class Board {
 public:
  explicit Board(std::string clauses = {}) : clauses_(std::move(clauses)) {}

  Board with(const std::string& clauses) const { return Board(clauses_ + ';' + clauses); }
  liberty::State state() const;

  // One action, by the faction of the first order. None marks that it has acted.
  Played turn(const std::string& steps) const;
  Played limited(const std::string& steps) const;
  Played stroke(const std::string& steps) const;
  Played event(int card, const std::string& steps) const;

  // Whole cards from the start of a game, each begun with "card N".
  Played cards(const std::string& steps) const;
  Played winter(const std::string& steps, Winter when = {}) const;

 private:
  Played play(const std::string& steps,
              const std::function<void(liberty::Game&, liberty::Faction)>& rule) const;

  std::string clauses_;
};

}  // namespace coinsim::test

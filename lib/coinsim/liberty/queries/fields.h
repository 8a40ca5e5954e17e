// Internal. Fields that several of this game's queries share.
#pragma once

#include <climits>
#include <memory>
#include <string>
#include <vector>

#include "coinsim/io/picture.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/positions/keys.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/liberty/pictures/map.h"
#include "coinsim/liberty/position.h"
#include "coinsim/query/fields/declare.h"

namespace coinsim::liberty {

// The words of a choice among these enumerators.
template <class Enum, class Bits>
std::vector<query::Word> words_for(EnumSet<Enum, Bits> choices) {
  std::vector<query::Word> words;
  for (const Enum choice : choices) words.emplace_back(name(choice), choice);
  return words;
}

// For Field::respelled: a space's name on the board, and cards' titles with + or commas between.
std::string space_word(std::string_view typed);
std::string card_numbers(std::string_view typed);

// Their names with spaces between, as a list is typed.
template <class Members>
std::string spaced_names(const Members& members) {
  std::string list;
  for (const auto member : members) list.append(list.empty() ? "" : " ").append(name(member));
  return list;
}

// A scenario, a position file, or the end of a record.
struct GivenPosition : State {
  struct Game {
    GameHistory open;    // at the first choice after the last step
    GameHistory closed;  // after the defaults that follow it
  };
  std::optional<Game> game;
  std::string source;  // a record's file name

  bool half_played() const { return game && !game->closed.at_rest(); }
};

GivenPosition end_of(const GameHistory& open);

// A position that a query may do without, and that is cheap to copy into every row.
using SharedPosition = std::shared_ptr<const GivenPosition>;

SharedPosition share_position(const std::string& source);

// Gives a Leader's setting the spaces as words, and a rule's its own kind and bounds.
void refine_setting(query::Field& field);

// --set, for the keys of a position file. Its reader knows their bounds, and a sweep may pass them.
template <class Input, class Result>
void declare_settings(query::Declare<Input, Result>& q, auto at, const std::string& help) {
  q.settings(at, INT_MIN, INT_MAX, help, {"cbc", "crc", "treaty"});
  q.setting_names(number_keys);
  q.refine_settings(refine_setting);
}

// For a query with no position. Throws InputError at a key that is not a rule's.
Rules rules_from(const query::Settings& settings);

// --map, for a std::string member.
template <class Input, class Result>
void declare_map(query::Declare<Input, Result>& q, auto at, const std::string& what) {
  q.parsed("map", at, io::picture_name, "also draw " + what + ", as SVG, PNG or PDF")
      .whole()
      .called("FILE")
      .destination();
}
// Does nothing if no file is named.
void write_map(const std::string& path, const State& state, const Marks& marks = Marks());

}  // namespace coinsim::liberty

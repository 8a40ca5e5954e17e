// Internal. Reading .game files.
#pragma once

#include "coinsim/liberty/notation/records/notation.h"
#include "coinsim/liberty/simulate.h"

namespace coinsim::liberty {

inline constexpr int record_format = 2;

// What a record says before its first step.
struct Heading {
  int format = 0;  // 0 if it names none; it is then held to today's rules
  State start;
  FactionSet non_players;
  Solo solo = Solo::no;
  bool ends_open = false;  // no default follows the last step

  // How a Session goes on with it.
  PerFaction<std::optional<Play>> players;  // beside the non-players; nothing for a person
  FactionSet by_hand;                       // non-players whose steps a person gives
  std::optional<std::uint64_t> seed;
  bool deals_cards = false;
  bool rolls_dice = false;
  Evaluator evaluator;  // no file keeps these two
  SeatEvaluators seat_evaluators;
};

struct Record : Heading {
  std::string path;
  std::vector<Entry> entries;
};

std::vector<std::string> solo_words();
Solo read_solo(std::string_view word);  // throws InputError

// Whether a file's text is a record, and not a position.
bool is_record(std::string_view text);

// These throw InputError, which names the line. A position's path is taken from the record's
// folder.
Record load_record(const std::string& path);
Record parse_record(std::string_view text, const std::string& path);

}  // namespace coinsim::liberty

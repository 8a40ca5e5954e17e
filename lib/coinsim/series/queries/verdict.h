// Internal. Who wins, given the tracks and who plays which faction (1.5, 7 and 8.9).
#pragma once

#include "coinsim/series/queries/queries.h"

namespace coinsim::series {

// Factions, by their places in the volume's order for ties.
using Factions = std::vector<std::size_t>;

struct VictoryInput {
  std::size_t scenario = 0;
  AnyScoring::Tracks tracks;
  Factions non_players;
  std::optional<std::vector<Factions>> together;
  std::size_t solo_rule = 0;
  bool first_round = false;
  std::optional<StatedGame> position;
};

struct Verdict {
  std::vector<Standing> standings;
  std::vector<Factions> players;  // what each person plays
  Factions at_check;              // none, if play goes on
  Factions at_end;
  bool is_tie = false;
  std::optional<int> solo_lead;
  std::optional<std::string> solo_result;
};

// Throws InputError if nobody could be seated so.
Verdict verdict_of(const AnyScoring& rules, const VictoryInput& in);

}  // namespace coinsim::series

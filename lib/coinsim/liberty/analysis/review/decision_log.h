// Internal. A recorded game as the evaluator sees it: its decisions, its luck, and where each
// faction's chance came from.
#pragma once

#include "coinsim/liberty/analysis/advice/decision.h"
#include "coinsim/liberty/players/search/luck.h"

namespace coinsim::liberty {

// start + own_play + others_play + dice + cards = end
struct Accounts {
  Chances start;
  Chances own_play;     // the faction's losses, taken off
  Chances others_play;  // the rest, which includes whatever the evaluator misjudged
  Chances dice;
  Chances cards;
  Chances end;
};

// A decision, and the steps from it to the end of what it began.
struct Choice {
  Decision decision;
  std::vector<Step> steps;
  bool is_turn = false;  // or a Stroke, or the Treaty
  int turn = 0;          // the record's first card is turn 1
  Chances chances;       // when that turn or Winter Quarters began
};

struct TimedLuck : Luck {
  int turn = 0;
};

// A card as it was turned. The last is the game as the record leaves it.
struct Moment {
  State state;
  Chances chances;
};

struct DecisionLog {
  std::vector<Moment> moments;  // turn 1 is the first
  std::vector<Choice> choices;
  std::vector<TimedLuck> all_luck;
  Accounts accounts;  // all but the two for play, which need the losses
};

DecisionLog decision_log_of(const GameHistory& history, const Lineup& lineup);

}  // namespace coinsim::liberty

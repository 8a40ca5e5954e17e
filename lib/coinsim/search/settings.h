// Internal. What makes a searching player `quick`, `strong` or `casual`. A margin is in chance to
// win.
#pragma once

#include <cstdint>

#include "coinsim/base/enum_set.h"

namespace coinsim::search {

// A wide search tries more groups, more Special Activities and more variations of its turn.
enum class Breadth : std::uint8_t { narrow, wide };
template <class Value>
using PerBreadth = EnumMap<Breadth, Value, 2>;

// How far a rollout goes before the evaluator judges it.
struct Horizon {
  int cards = 0;                // after the current one
  bool players_search = false;  // as `quick`; otherwise flowcharts stand in for them
};

// How many of its turns a player races, and in how many rollouts. By default, none.
struct SearchBudget {
  Horizon horizon;
  float margin = 0;  // how far behind a rival may be, before any rollout
  std::size_t rivals = 0;
  std::int64_t games_each = 0;  // on average: the race gives more to the better
  std::int64_t most_games = 0;
  float weight_of_evaluator = 0.2F;  // its value of the turn, beside the rollouts, which are noisy
};

struct PlayerSettings {
  Breadth breadth = Breadth::narrow;

  // Against non-players the flowcharts are the true replies, and cheap. Against a player a few good
  // replies tell more than many poor ones, and most of what they tell is near the end.
  SearchBudget against_non_players;
  SearchBudget against_players;
  SearchBudget near_the_end;
  int cards_near_the_end = 0;  // before one that the end could follow

  float event_margin = 0.02F;  // how far behind, on the flowchart's choices, an Event is searched
  float misjudgement = 0;      // the most that it overrates a turn by
};

inline constexpr PlayerSettings quick_player;
// To find the options of advice and review.
inline constexpr PlayerSettings wide_player{Breadth::wide};

}  // namespace coinsim::search

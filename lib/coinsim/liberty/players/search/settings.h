// Internal. Every number that the search is tuned by. A margin is in chance to win.
#pragma once

#include <cstddef>
#include <cstdint>

#include "coinsim/base/enum_set.h"

namespace coinsim::liberty {

// `quick` searches its turn narrowly; `strong`, advice and review widely.
enum class Breadth : std::uint8_t { narrow, wide };
template <class Value>
using PerBreadth = EnumMap<Breadth, Value, 2>;

// How far a rollout goes before the evaluator judges it.
struct Horizon {
  int cards = 0;                // after the current one
  bool players_search = false;  // as `quick`; otherwise flowcharts stand in for them
};

// How many turns `strong` races, and in how many rollouts.
struct SearchBudget {
  Horizon horizon;
  float margin;  // how far behind at a glance a rival may be
  std::size_t rivals;
  std::int64_t games_each;  // on average: the race gives more to the better
  std::int64_t most_games;
};

struct SearchSettings {
  // A player's aim is its chance, and this much for each point of lead.
  float worth_of_point = 0.004F;

  // The planner
  PerBreadth<int> commands_with_specials{2, 99};  // the best, tried with each Special Activity
  PerBreadth<std::size_t> second_commands{1, 2};  // the same, for a Stroke
  PerBreadth<int> refinements{2, 6};              // steps of a piece more or less
  std::size_t turns_rebuilt = 3;                  // when wide, each without one of its spaces
  std::size_t rebuilding_rounds = 3;

  // `quick`
  float event_margin = 0.02F;   // how far behind, on the flowchart's choices, an Event is searched
  float stroke_margin = 0.01F;  // the best of many plans is flattered, and there is one Stroke

  // `strong`. Against non-players the flowcharts are the true replies, and cheap. Against a player
  // a few good replies tell more than many poor ones, and most of what they tell is near the end.
  SearchBudget against_non_players{{.cards = 3}, 0.05F, 16, 250, 2000};
  SearchBudget against_players{{.cards = 2, .players_search = true}, 0.05F, 16, 8, 72};
  SearchBudget near_the_end{{.cards = 2, .players_search = true}, 0.2F, 32, 16, 360};
  int cards_near_the_end = 3;
  int lead_near_the_end = 4;      // short of a Victory Check
  float weight_of_glance = 0.2F;  // beside the rollouts, which are noisy

  // Advice
  int advice_cards = 2;  // that `quick` plays after the current one
  std::size_t answers_weighed = 6;
  std::size_t turns_of_a_kind = 12;
  std::size_t kinds_polished = 3;
  std::int64_t polishing_games = 112'000;
  std::uint64_t polishing_rounds = 12;
  std::size_t polishing_additions = 4;
  Horizon polishing_horizon{.cards = 6};

  // Review
  std::size_t review_rivals = 32;
  float close_at_a_glance = 0.002F;
  double suspect_loss = 0.01;
  int deep_looks = 16;  // shared by the factions, so that a badly played game takes no longer
};

inline constexpr SearchSettings search_settings;

}  // namespace coinsim::liberty

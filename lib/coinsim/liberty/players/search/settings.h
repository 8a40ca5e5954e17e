// Internal. Every number that the search is tuned by. A margin is in chance to win.
#pragma once

#include <cstddef>
#include <cstdint>

#include "coinsim/liberty/types.h"

namespace coinsim::liberty {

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

inline constexpr std::size_t every_move = 999;

struct PlayerSettings {
  Breadth breadth = Breadth::narrow;
  std::size_t moves_valued = 6;        // of a Command's moves, the likeliest to gain
  std::size_t last_moves_valued = 12;  // the same, if the game could end after this card
  // How far behind keeping it a Stroke may be, before its second Command.
  float stroke_reach = 0.01F;
  // Against non-players the flowcharts are the true replies, and cheap. Against a player a few good
  // replies tell more than many poor ones, and most of what they tell is near the end.
  SearchBudget against_non_players;
  SearchBudget against_players;
  SearchBudget near_the_end;
  int cards_near_the_end = 0;  // before one that the end could follow
  float event_margin = 0.02F;  // how far behind, on the flowchart's choices, an Event is searched
  bool misjudges_turns = false;
};

constexpr PlayerSettings widened(PlayerSettings settings) {
  settings.breadth = Breadth::wide;
  settings.moves_valued = settings.last_moves_valued = every_move;
  settings.stroke_reach = 1;
  return settings;
}

struct SearchSettings {
  // A player's aim is its chance, and this much for each point of lead.
  float worth_of_point = 0.004F;

  // The planner
  PerBreadth<int> commands_with_specials{2, 99};  // the best, tried with each Special Activity
  PerBreadth<std::size_t> second_commands{1, 2};  // the same, for a Stroke
  PerBreadth<int> refinements{2, 6};              // steps of a piece more or less
  std::size_t turns_rebuilt = 3;                  // when wide, each without one of its spaces
  std::size_t rebuilding_rounds = 3;

  // The players
  float stroke_margin = 0.01F;  // the best of many plans is flattered, and there is one Stroke
  int lead_near_the_end = 4;    // short of a Victory Check
  float size_of_habits = 0.15F;
  float casual_error = 0.7F;  // the most that it overrates a turn by; it then wins half alone
  PlayerSettings quick;
  PlayerSettings casual{.misjudges_turns = true};
  PlayerSettings wide = widened({});  // to find the options of advice and review
  PlayerSettings strong = widened(
      {.against_non_players = {.horizon = {.cards = 3},
                               .margin = 0.05F,
                               .rivals = 16,
                               .games_each = 250,
                               .most_games = 2000},
       .against_players =
           {.horizon = {2, true}, .margin = 0.05F, .rivals = 16, .games_each = 8, .most_games = 72},
       .near_the_end = {.horizon = {2, true},
                        .margin = 0.2F,
                        .rivals = 32,
                        .games_each = 16,
                        .most_games = 360},
       .cards_near_the_end = 3});

  // Polishing
  std::uint64_t polishing_rounds = 12;
  std::uint64_t idle_polishing_rounds = 2;
  float cost_of_order = 0.001F;
  std::size_t polishing_additions = 4;
  Horizon polishing_horizon{.cards = 6};
};

inline constexpr SearchSettings search_settings;

}  // namespace coinsim::liberty

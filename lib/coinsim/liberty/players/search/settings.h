// Internal. Every number that the search is tuned by. A margin is in chance to win.
#pragma once

#include <cstddef>
#include <cstdint>

#include "coinsim/base/enum_set.h"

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
  float margin = 0;  // how far behind at a glance a rival may be
  std::size_t rivals = 0;
  std::int64_t games_each = 0;  // on average: the race gives more to the better
  std::int64_t most_games = 0;
  float weight_of_glance = 0.2F;  // beside the rollouts, which are noisy
};

struct PlayerSettings {
  Breadth breadth = Breadth::narrow;
  std::size_t moves_valued = 6;        // of a Command's moves, the likeliest to gain
  std::size_t last_moves_valued = 12;  // the same, if the game could end after this card
  float stroke_reach =
      0.01F;  // how far behind keeping it a Stroke may be, before its second Command
  // Against non-players the flowcharts are the true replies, and cheap. Against a player a few good
  // replies tell more than many poor ones, and most of what they tell is near the end.
  SearchBudget against_non_players;
  SearchBudget against_players;
  SearchBudget near_the_end;
  int cards_near_the_end = 0;  // before one that the end could follow
  float event_margin = 0.02F;  // how far behind, on the flowchart's choices, an Event is searched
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

  // The players

  float stroke_margin = 0.01F;  // the best of many plans is flattered, and there is one Stroke
  int lead_near_the_end = 4;    // short of a Victory Check
  PlayerSettings reply;         // within a rollout
  PlayerSettings quick;
  PlayerSettings wide{Breadth::wide, 999, 999, 1};  // to find the options of advice and review
  PlayerSettings strong{Breadth::wide,
                        999,
                        999,
                        1,
                        {{.cards = 3}, 0.05F, 16, 250, 2000},
                        {{.cards = 2, .players_search = true}, 0.05F, 16, 8, 72},
                        {{.cards = 2, .players_search = true}, 0.2F, 32, 16, 360},
                        3};

  // Short games
  int cards_played_out = 3;          // a truncated game goes on if it could end within so many
  int glance_games = 24;             // that `evaluate` plays in the last Campaign
  int glance_flowchart_games = 400;  // and for four non-players, from anywhere

  // Advice
  int advice_cards = 2;     // that `quick` plays after the current one
  int screening_cards = 1;  // the same, in the games that only screen options
  std::size_t answers_weighed = 6;
  std::size_t turns_of_a_kind = 12;
  std::size_t kinds_polished = 3;
  std::int64_t polishing_games = 36'000;
  // Polishing plays the flowcharts, so it is worth more when they really will play on.
  std::int64_t polishing_flowchart_games = 72'000;
  std::uint64_t polishing_rounds = 12;
  std::uint64_t idle_polishing_rounds = 2;
  float cost_of_order = 0.001F;
  std::size_t polishing_additions = 4;
  Horizon polishing_horizon{.cards = 6};

  std::int64_t hint_share = 4;  // `hint` plays one in so many of the usual games

  // Status
  int status_games = 300;   // if they are cut short
  int status_cards = 6000;  // or else, in all its games together
  int status_most_cards = 10;
  int status_least_cards = 3;
  int status_cost_of_last = 7;  // a card of the last Campaign, with its replays, in other cards
  std::int64_t status_flowchart_games = 2000;
  std::int64_t status_share = 12;  // of the usual games of advice

  // Review
  std::size_t review_rivals = 32;
  std::size_t first_rivals = 16;  // of those, in the first look
  float close_at_a_glance = 0.002F;
  double suspect_loss = 0.01;
  int deep_looks = 12;  // shared by the factions, so that a badly played game takes no longer
};

inline constexpr SearchSettings search_settings;

}  // namespace coinsim::liberty

// Internal. What this game tells the search, and every number that the search is tuned by. A margin
// is in chance to win.
#pragma once

#include "coinsim/liberty/players/non_player/non_player.h"
#include "coinsim/liberty/players/non_player/random_player.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/moves/duties.h"
#include "coinsim/liberty/rules/sequence/sequence.h"
#include "coinsim/liberty/simulate.h"
#include "coinsim/search/flowchart_option.h"
#include "coinsim/search/partial_turn.h"
#include "coinsim/search/targets.h"

namespace coinsim::liberty {

using search::Breadth;
using search::Offers;
using search::PerBreadth;
using Chances = search::Chances<Volume>;
using FlowchartOption = search::FlowchartOption<Volume>;
using Outlook = search::Outlook<Volume>;
using PartialTurn = search::PartialTurn<Volume>;
using TurnPlan = seats::TurnPlan<Volume>;

class Adviser;
class FlowchartFill;
class Judge;
class LuckMeter;

struct Volume::Search : search::SearchDefaults {
  using Adviser = liberty::Adviser;
  using FlowchartFill = liberty::FlowchartFill;
  using Judge = liberty::Judge;
  using LuckMeter = liberty::LuckMeter;
  using NonPlayer = liberty::NonPlayer;
  using RandomPlayer = liberty::RandomPlayer;

  // The British margins (7.2), and the Indians' second. Every faction's follow from these.
  static Outlook standing(const Score& score) {
    const Margins british = margins(score, Faction::british);
    return {.margins = {static_cast<float>(british.lead), static_cast<float>(british.second),
                        static_cast<float>(margins(score, Faction::indians).second)},
            .handicap = score.rules.handicap};
  }
  static Outlook standing(const State& state) { return standing(score_of(state)); }
  static float total(const search::Margins& margins, Faction faction) {
    const float royalist =
        margins[0] + margins[faction == Faction::british || faction == Faction::french ? 1 : 2];
    return side_of(faction) == Side::royalist ? royalist : -royalist;
  }

  // Under 8.8 a player of a whole side wins with either faction.
  static FactionSet winning_for(Faction faction, Seating seating) {
    const FactionSet side{faction, ally_of(faction)};
    return seating.solo != Solo::no && !(seating.non_players & side) ? side : faction;
  }

  static constexpr float worth_of_point = 0.004F;  // of lead, in a player's aim
  static constexpr VerbSet endings{Verb::then, Verb::done};
  static constexpr VerbSet moves = Verb::march;
  static constexpr bool polishes = true;
  static constexpr bool is_part_of_turn(Topic topic) { return topic == Topic::treaty; }

  static constexpr search::PlayerSettings casual{.misjudgement = 0.7F};  // it then wins half alone
  static constexpr search::PlayerSettings strong{
      .breadth = Breadth::wide,
      .against_non_players = {.horizon = {.cards = 3},
                              .margin = 0.05F,
                              .rivals = 16,
                              .games_each = 250,
                              .most_games = 2000},
      .against_players =
          {.horizon = {2, true}, .margin = 0.05F, .rivals = 16, .games_each = 8, .most_games = 72},
      .near_the_end =
          {.horizon = {2, true}, .margin = 0.2F, .rivals = 32, .games_each = 16, .most_games = 360},
      .cards_near_the_end = 3};

  // planner.cpp: a Brilliant Stroke.
  static bool plan_answer(const Game& game, const Question& question, Answer answer, Judge& judge,
                          Breadth breadth, std::vector<TurnPlan>& plans);

  // players.cpp
  static std::string_view built_in_weights();
  static void give_habits(Judge& judge, RandomStreams streams, Faction faction);
  static const Evaluator& opponents_of(const Evaluator& evaluator, const State& state);

  // features.cpp
  static learn::Shape shape();

  // trained_rules.cpp. Such as " under the house rules victory_lead = 8".
  static constexpr std::string_view varied_ending = " under varied rules";
  static std::string label_ending(const State& state);
  static bool is_trained_under(std::string_view label, const State& state);

  // training.cpp. Games are decided in their last Campaign, so that is played again. Each `vary`
  // changes a part of the games at random, so that the evaluator knows more than the printed
  // scenarios.
  static constexpr std::int64_t training_games = 130'000;
  static constexpr int percent_alone = 32;
  static constexpr std::uint64_t last_years = 2;
  static search::Lambda lambda_at(float progress, const Calendar& calendar);
  static Seating warm_up_seating(std::uint64_t game) {
    return {FactionSet::from_bits(game % 16), static_cast<Solo>(game / 16 % 2)};
  }
  static void vary_table(Simulation& table, chance::Stream& stream);
  static void vary_rules(State& state, chance::Stream& stream);
  static void vary_position(State& state, chance::Stream& stream);
};

inline constexpr std::size_t every_move = 999;

struct SearchSettings {
  // The planner
  PerBreadth<std::size_t> moves_valued{6, every_move};  // of a Command's, the likeliest to gain
  PerBreadth<std::size_t> last_moves_valued{12,
                                            every_move};  // if the game could end after this card
  PerBreadth<int> commands_with_specials{2, 99};  // the best, tried with each Special Activity
  PerBreadth<std::size_t> second_commands{1, 2};  // the same, for a Stroke
  PerBreadth<int> refinements{2, 6};              // steps of a piece more or less
  std::size_t turns_rebuilt = 3;                  // when wide, each without one of its spaces
  std::size_t rebuilding_rounds = 3;

  // The players
  PerBreadth<float> stroke_reach{0.01F, 1};  // how far behind keeping it, before its second Command
  float stroke_margin = 0.01F;  // the best of many plans is flattered, and there is one Stroke
  int lead_near_the_end = 4;    // short of a Victory Check
  float size_of_habits = 0.15F;

  // Polishing
  std::uint64_t polishing_rounds = 12;
  std::uint64_t idle_polishing_rounds = 2;
  float cost_of_order = 0.001F;
  std::size_t polishing_additions = 4;
  search::Horizon polishing_horizon{.cards = 6};
};

inline constexpr SearchSettings search_settings;

// Whether the last Winter Quarters is sure to be next. A short game plays that too.
inline bool must_end(const Calendar& calendar) {
  return calendar.is_last_year() && winter_chance(calendar) == 1;
}

// Whether a Winter Quarters that could end the game may follow within so many more cards.
bool end_is_near(const State& state, int cards);

// Leaves the game where the next faction would find it.
inline void end_action(Action& action) {
  State& state = action.state;
  action.end_movement();
  if (action.is_turn()) note_turn(action);
  if (action.terms.kind == Terms::Kind::stroke) {
    state.sequence = {};
    end_event_card(state);
  }
  search::end_card_if_done(state);
}

inline VerbSet activities_of(const step::Ordered& ordered) {
  const VerbSet own = activity_of(ordered.order.verb, ordered.faction);
  return uses_common_cause(ordered.faction, ordered.order) ? own | Verb::common_cause : own;
}

// flowchart_fill.cpp: each Battle, and each Command alone and with each Special Activity.
void add_boxes(const Action& turn, std::vector<FlowchartOption>& options);
inline void follow_boxes(Action& action, VerbSet verbs, NonPlayer& non_player) {
  non_player.execute(action, verbs);
}

}  // namespace coinsim::liberty

// Internal. What this game tells the search, and every number that the search is tuned by. A margin
// is in chance to win.
#pragma once

#include "coinsim/falling_sky/players/non_player/non_player.h"
#include "coinsim/falling_sky/rules/moves/orders.h"
#include "coinsim/falling_sky/simulate.h"
#include "coinsim/search/flowchart_option.h"
#include "coinsim/search/partial_turn.h"
#include "coinsim/search/targets.h"

namespace coinsim::falling_sky {

using search::Breadth;
using search::Offers;
using Chances = search::Chances<Volume>;
using FlowchartOption = search::FlowchartOption<Volume>;
using Outlook = search::Outlook<Volume>;
using PartialTurn = search::PartialTurn<Volume>;
using Seating = record::Seating<Volume>;
using TurnPlan = seats::TurnPlan<Volume>;

class Judge;
class LuckMeter;

// Stands in for everyone, and for the dice, while a search tries something out.
class FlowchartFill : public AllSeats {
 public:
  explicit FlowchartFill(int first_pips = 2) : starts_high_(first_pips > 3) {}

  // Takes every seat, and takes the real game's luck out of the copy.
  void take_over(Game& game) {
    game.dice = game.choices = {};
    game.seat(*this);
  }

  void act(Action& action) override { flowchart_.act(action); }
  Answer answer(Game& game, const Question& question) override {
    return flowchart_.answer(game, question);
  }

  // Nearly every roll asks only whether the die is low, so low and high dice take turns.
  int roll(int /*sides*/) override { return (rolled_++ % 2 == 0) == starts_high_ ? 5 : 2; }
  int dice_rolled() const { return rolled_; }

  // The mean of `outcome()` with each die low once and high once.
  float mean_over_dice(const auto& outcome) {
    rolled_ = 0;
    const float first = outcome();
    if (rolled_ == 0) return first;
    rolled_ = 1;
    const float second = outcome();
    rolled_ = 0;
    return (first + second) / 2;
  }

 private:
  NonPlayer flowchart_;
  bool starts_high_;
  int rolled_ = 0;
};

struct Volume::Search : search::SearchDefaults {
  using Adviser = falling_sky::NonPlayer;
  using FlowchartFill = falling_sky::FlowchartFill;
  using Judge = falling_sky::Judge;
  using LuckMeter = falling_sky::LuckMeter;
  using NonPlayer = falling_sky::NonPlayer;
  using RandomPlayer = falling_sky::RandomPlayer;

  // 7.3
  static Outlook standing(const Tracks& tracks) {
    Outlook outlook;
    for (const Faction faction : all_seats) {
      outlook.margins[index(faction)] = static_cast<float>(margin(tracks, faction));
    }
    return outlook;
  }
  static Outlook standing(const State& state) { return standing(tracks_of(state)); }
  static float total(const search::Margins& margins, Faction faction) {
    return margins[index(faction)];
  }
  static FactionSet winning_for(Faction faction, Seating /*seating*/) { return faction; }

  static constexpr float worth_of_point = 0.02F;  // of lead, in a player's aim
  static constexpr float worth_of_usual_answer = 1e-6F;
  static constexpr VerbSet endings{Verb::done};
  static constexpr VerbSet moves{Verb::march, Verb::move};
  static constexpr bool polishes = false;

  static constexpr search::PlayerSettings casual{.misjudgement = 0.15F};
  static constexpr search::PlayerSettings strong{
      .breadth = Breadth::wide,
      .against_non_players = {.horizon = {.cards = 3},
                              .margin = 0.15F,
                              .rivals = 16,
                              .games_each = 100,
                              .most_games = 1000},
      .against_players =
          {.horizon = {2, true}, .margin = 0.05F, .rivals = 8, .games_each = 6, .most_games = 36},
      .near_the_end =
          {.horizon = {2, true}, .margin = 0.2F, .rivals = 16, .games_each = 8, .most_games = 96},
      .cards_near_the_end = 1};

  // A Retreat, a refusal or Harassment may change what the rest of a turn is worth.
  static bool upsets_plan(const Step& step, Faction faction) {
    return record::is_a_choice(step) && chooser_of(step) != faction;
  }

  // planner.cpp: gifts, and most counts, are not worth a look.
  static bool plan_answer(const Game& game, const Question& question, Answer answer, Judge& judge,
                          Breadth breadth, std::vector<TurnPlan>& plans);

  static std::string_view built_in_weights();  // players.cpp
  static learn::Shape shape();                 // features.cpp

  // training.cpp
  static constexpr std::string_view varied_ending = " from varied positions";
  static constexpr std::int64_t training_games = 250'000;
  static constexpr int percent_alone = 64;
  static search::Lambda lambda_at(float progress, const Calendar& calendar);
  static Seating warm_up_seating(std::uint64_t game);
  static void vary_table(Simulation& table, chance::Stream& stream);
  static void vary_rules(State& state, chance::Stream& stream);
  static void vary_position(State& state, chance::Stream& stream);
};

// The card that is being played, or else is next.
inline Card card_to_play(const Calendar& calendar) {
  return calendar.current == Card::none ? calendar.next : calendar.current;
}

// Whether the last Winter is next. A short game plays that too.
inline bool must_end(const Calendar& calendar) {
  return calendar.is_last_year() && card_to_play(calendar) == Card::winter;
}

// Whether a Winter that could end the game may be on deck within so many more cards.
bool end_is_near(const State& state, int cards);

// Leaves the game where the next faction would find it.
inline void end_action(Action& action) {
  if (action.is_turn()) note_turn(action);
  if (action.state.calendar.current == Card::winter) return finish_winter(action.game);
  search::end_card_if_done(action.state);
}

inline VerbSet activities_of(const step::Ordered& ordered) {
  const Verb activity = activity_of(ordered.order.verb);
  return battle_specials.has(activity) ? VerbSet{Verb::battle, activity} : activity;
}

// players.cpp: each Battle, and the boxes of the flowchart that Battle, muster and March.
void add_boxes(const Action& turn, std::vector<FlowchartOption>& options);
void follow_boxes(Action& action, VerbSet verbs, NonPlayer& non_player);

// Says how the position is far from those that the evaluator was trained on, or nothing.
std::string training_note(const Evaluator& evaluator, const State& state);

}  // namespace coinsim::falling_sky

// Internal. The player that searches its own turn, and judges by the evaluator. Its settings make
// it `quick`, `strong` or `casual`.
#pragma once

#include "coinsim/search/flowchart_option.h"
#include "coinsim/search/next_turn.h"
#include "coinsim/search/outlook.h"

namespace coinsim::search {

// In look_ahead.h.
template <class V>
std::size_t look_ahead(Game<V>& game, Faction<V> faction, const std::vector<TurnPlan<V>>& plans,
                       const Evaluator<V>& evaluator, const PlayerSettings& settings);

// It plays one faction, in a game that keeps its steps. It never reads that game's deck or dice.
template <class V>
class SearchPlayer : public Player<V> {
 public:
  using Plans = std::vector<TurnPlan<V>>;

  SearchPlayer(const Evaluator<V>& evaluator, const PlayerSettings& settings)
      : evaluator_(evaluator), judge_(evaluator), settings_(settings) {}

  void begin_game(RandomStreams streams, Faction<V> faction) {
    remaining_.clear();
    V::Search::give_habits(judge_, streams, faction);
  }

  // A one-ply search: plan the whole turn, and then give its orders one by one. The plan assumed
  // middling dice, so after a real roll the rest is planned again.
  void act(Action<V>& action) override {
    Game<V>& game = action.game;
    notice(game);
    if (action.is_turn()) remaining_.clear();
    const auto upsets = [&](const Step<V>& step) {
      return V::Search::upsets_plan(step, action.faction);
    };
    while (!action.finished() && !game.halted()) {
      const std::size_t known = game.card_steps->steps.size();
      if (!remaining_.give_next(action)) {
        Plans options = plans(action);
        if (settings_.misjudgement > 0 && action.is_turn() && !action.begun()) {
          misjudge(options, game.choices.stream);
        }
        choose(game, action.faction, options);
        if (!remaining_.give_next(action)) return wind_up(action);
      }
      if (action.finished() || game.halted()) return;
      const auto& steps = game.card_steps->steps;
      if (std::any_of(steps.begin() + known, steps.end(), upsets)) remaining_.abandon(action);
    }
  }

  Answer answer(Game<V>& game, const Question<V>& question) override {
    notice(game);
    if (const auto meant = remaining_.answer(question)) return *meant;
    choose(game, question.faction, plans(game, question));
    return remaining_.answer(question).value();
  }

  // What it could do here, best first.
  Plans plans(const Action<V>& action) {
    Plans plans = plan_commands(action, judge_, settings_.breadth);
    if (action.is_turn()) add_events(action, plans);
    // Only rollouts can show what the flowchart's turns are good for.
    if (settings_.against_players.most_games > 0) add_flowchart_turns(action, plans);
    // What an Event grants may lead to more, such as a Battle after a March, which the flowchart
    // knows.
    if (action.is_granted() && !action.begun()) {
      for (TurnPlan<V>& plan : plans) {
        plan.value = value_of(action.game, action.faction, plan.steps);
      }
      if (action.terms.verbs & V::Search::moves) {
        FlowchartFill<V> flowchart;
        plans.push_back(worked_out(action.game, action.faction, {}, flowchart));
      }
    }
    rank(plans);
    return plans;
  }

  Plans plans(const Game<V>& game, const Question<V>& question) {
    Plans plans;
    for (const Answer option : open_answers(game, question)) {
      if (V::Search::plan_answer(game, question, option, judge_, settings_.breadth, plans)) {
        continue;
      }
      const bool is_usual = option == question.usual;
      const Step<V> step = Answered<V>{question.faction, question.topic, option, is_usual};
      plans.push_back({{step}, value_of(game, question.faction, {&step, 1})});
      if (is_usual) plans.back().value += V::Search::worth_of_usual_answer;
    }
    rank(plans);
    return plans;
  }

 private:
  void notice(const Game<V>& game) {
    if (std::exchange(card_, game.state.calendar.current) != card_) remaining_.clear();
  }

  void choose(Game<V>& game, Faction<V> faction, const Plans& options) {
    remaining_.put_first(options[look_ahead(game, faction, options, evaluator_, settings_)].steps);
  }

  // Each turn is itself well made, so the mistakes are a newcomer's: the wrong Command, or a missed
  // Event.
  void misjudge(Plans& plans, chance::Stream& stream) const {
    constexpr int steps = 1000;
    for (TurnPlan<V>& plan : plans) {
      plan.value += settings_.misjudgement * static_cast<float>(stream.below(steps)) / steps;
    }
    rank(plans);
  }

  // Plays the card again up to now, then the steps, then what was intended anyway. `turns` is 1 if
  // the steps begin a turn.
  float value_of(const Game<V>& game, Faction<V> faction, Steps<V> steps, int turns = 0) {
    const Seating<V> seating = seating_of(game);
    return filler_.mean_over_dice([&] {
      trial_remaining_ = remaining_;
      trial_remaining_.put_first(steps);
      PlanExecutor<V> executor(trial_remaining_, filler_);
      const auto [state, ending] = play_to_next_turn(*game.card_steps, seating, executor, turns);
      judge_.anchor(state, seating);
      return aim_of(judge_(state, seating, ending), faction, seating);
    });
  }

  // The plan that comes of taking some steps, and letting the player choose from there.
  TurnPlan<V> worked_out(const Game<V>& game, Faction<V> faction, Steps<V> first, Player<V>& player,
                         int turns = 0) {
    OnePlayer<V> seated(faction, first, player);
    std::vector<Step<V>> steps;
    play_to_next_turn(*game.card_steps, seating_of(game), seated.all_seats(), turns, &steps);
    TurnPlan<V> plan = plan_from<V>(steps, faction);
    plan.value = value_of(game, faction, plan.steps, turns);
    return plan;
  }

  void add_events(const Action<V>& action, Plans& plans) {
    const float best_command = plans.front().value;
    for (const auto half : {Verb<V>::unshaded, Verb<V>::shaded}) {
      if (!action.allows({half})) continue;
      const Step<V> choice = Ordered<V>{action.faction, {half}, !action.begun()};
      const int turns = action.begun() ? 0 : 1;
      TurnPlan<V> plan{{choice}, value_of(action.game, action.faction, {&choice, 1}, turns)};
      if (settings_.breadth == Breadth::wide ||
          plan.value > best_command - settings_.event_margin) {
        SearchPlayer chooser(*this);
        chooser.settings_.against_non_players = chooser.settings_.against_players =
            chooser.settings_.near_the_end = {};
        plan = worked_out(action.game, action.faction, {&choice, 1}, chooser, turns);
      }
      plans.push_back(std::move(plan));
    }
  }

  // The flowchart's boxes make turns that no series of small gains leads to.
  void add_flowchart_turns(const Action<V>& action, Plans& plans) {
    if (!action.is_turn() || action.begun()) return;
    for (const FlowchartOption<V>& box : flowchart_options<V>(action)) {
      if (!box.verbs && !box.is_one_battle()) continue;
      FlowchartOptionPlayer<V> flowchart(box);
      TurnPlan<V> plan = worked_out(action.game, action.faction, {}, flowchart, 1);
      if (!plan.steps.empty()) plans.push_back(std::move(plan));
    }
  }

  Evaluator<V> evaluator_;
  Judge<V> judge_;
  PlayerSettings settings_;
  FlowchartFill<V> filler_;
  RemainingSteps<V> remaining_;
  RemainingSteps<V> trial_remaining_;
  Card<V> card_ = Card<V>::none;
};

}  // namespace coinsim::search

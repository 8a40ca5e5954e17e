#include "coinsim/liberty/players/search/search_player.h"

#include "coinsim/liberty/players/search/flowchart_options.h"
#include "coinsim/liberty/players/search/look_ahead.h"
#include "coinsim/liberty/players/search/next_turn.h"
#include "coinsim/liberty/rules/moves/duties.h"

namespace coinsim::liberty {
namespace {

PlayerSettings without_look_ahead(PlayerSettings settings) {
  settings.against_non_players = settings.against_players = settings.near_the_end = {};
  return settings;
}

// Each turn is itself well made, so the mistakes are a newcomer's: the wrong Command, or a missed
// Event.
void misjudge(std::vector<TurnPlan>& plans, float most, chance::Stream& stream) {
  constexpr int steps = 1000;
  for (TurnPlan& plan : plans) {
    plan.value += most * static_cast<float>(stream.below(steps)) / steps;
  }
  rank(plans);
}

bool has_rolled(const CardSteps& card_steps, std::size_t since) {
  return std::any_of(card_steps.steps.begin() + since, card_steps.steps.end(),
                     [](const Step& step) { return std::holds_alternative<step::Rolled>(step); });
}

}  // namespace

void SearchPlayer::notice(const Game& game) {
  if (std::exchange(card_, game.state.calendar.current) != card_) remaining_.clear();
}

void SearchPlayer::choose(Game& game, Faction faction, const std::vector<TurnPlan>& options) {
  remaining_.put_first(options[look_ahead(game, faction, options, evaluator_, settings_)].steps);
}

// A one-ply search: plan the whole turn, and then give its orders one by one. The plan assumed
// middling dice, so after a real roll the rest is planned again.
void SearchPlayer::act(Action& action) {
  Game& game = action.game;
  notice(game);
  if (action.terms.kind == Terms::Kind::turn) remaining_.clear();
  while (!action.finished() && !game.halted()) {
    const std::size_t known = game.card_steps->steps.size();
    if (!remaining_.give_next(action)) {
      std::vector<TurnPlan> options = plans(action);
      if (settings_.misjudges_turns && action.terms.kind == Terms::Kind::turn && !action.begun()) {
        misjudge(options, search_settings.casual_error, game.choices.stream);
      }
      choose(game, action.faction, options);
      if (!remaining_.give_next(action)) return wind_up(action);
    }
    if (!action.finished() && !game.halted() && has_rolled(*game.card_steps, known)) {
      remaining_.abandon(action);
    }
  }
}

Answer SearchPlayer::answer(Game& game, const Question& question) {
  notice(game);
  if (const auto meant = remaining_.answer(question)) return *meant;
  choose(game, question.faction, plans(game, question));
  return remaining_.answer(question).value();
}

// Plays the card again up to now, then the steps, then what was intended anyway.
float SearchPlayer::value_of(const Game& game, Faction faction, std::span<const Step> steps,
                             int turns) {
  const Seating seating = seating_of(game);
  return filler_.mean_over_dice([&] {
    trial_remaining_ = remaining_;
    trial_remaining_.put_first(steps);
    PlanExecutor executor(trial_remaining_, filler_);
    const auto [state, ending] = play_to_next_turn(*game.card_steps, seating, executor, turns);
    judge_.anchor(state, seating);
    return aim_of(judge_(state, seating, ending), faction, seating);
  });
}

TurnPlan SearchPlayer::worked_out(const Game& game, Faction faction, std::span<const Step> first,
                                  Player& player, int turns) {
  RemainingSteps remaining;
  remaining.put_first(first);
  FlowchartFill filler;
  SeatOverride seated(faction, player, filler);
  PlanExecutor executor(remaining, seated);
  std::vector<Step> steps;
  play_to_next_turn(*game.card_steps, seating_of(game), executor, turns, &steps);
  TurnPlan plan = plan_from(steps, faction);
  plan.value = value_of(game, faction, plan.steps, turns);
  return plan;
}

void SearchPlayer::add_events(const Action& action, std::vector<TurnPlan>& plans) {
  const float best_command = plans.front().value;
  for (const Verb half : {Verb::unshaded, Verb::shaded}) {
    if (!action.allows({half})) continue;
    const Step choice = step::Ordered{action.faction, {half}, true};
    TurnPlan plan{{choice}, value_of(action.game, action.faction, {&choice, 1}, 1)};
    if (settings_.breadth == Breadth::wide || plan.value > best_command - settings_.event_margin) {
      SearchPlayer chooser(*this);
      chooser.settings_ = without_look_ahead(settings_);
      plan = worked_out(action.game, action.faction, {&choice, 1}, chooser, 1);
    }
    plans.push_back(std::move(plan));
  }
}

// The flowchart's boxes make turns that no series of small gains leads to.
void SearchPlayer::add_flowchart_turns(const Action& action, std::vector<TurnPlan>& plans) {
  if (action.terms.kind != Terms::Kind::turn || action.begun()) return;
  for (const FlowchartOption& box : flowchart_options(action)) {
    if (box.is_own_choice() || (box.order && box.order->verb != Verb::battle)) continue;
    FlowchartOptionPlayer flowchart(box);
    TurnPlan plan = worked_out(action.game, action.faction, {}, flowchart, 1);
    if (!plan.steps.empty()) plans.push_back(std::move(plan));
  }
}

std::vector<TurnPlan> SearchPlayer::plans(const Action& action) {
  std::vector<TurnPlan> plans = plan_commands(action, judge_, settings_);
  if (action.terms.kind == Terms::Kind::turn) add_events(action, plans);
  // Only rollouts can show what the flowchart's turns are good for.
  if (settings_.against_players.most_games > 0) add_flowchart_turns(action, plans);
  // What an Event grants may lead to more, such as a Battle after a March, which the flowchart
  // knows.
  if (action.terms.kind == Terms::Kind::granted && !action.begun()) {
    for (TurnPlan& plan : plans) plan.value = value_of(action.game, action.faction, plan.steps);
    if (action.terms.verbs.has(Verb::march)) {
      FlowchartFill flowchart;
      plans.push_back(worked_out(action.game, action.faction, {}, flowchart));
    }
  }
  rank(plans);
  return plans;
}

void SearchPlayer::add_strokes(const Game& game, Faction faction, std::vector<TurnPlan>& plans) {
  Game copy(game);
  copy.state.brilliant_strokes -= faction;
  const Action stroke(copy, faction, stroke_terms(game.state, faction));
  // Most of the time a Stroke is worth more in hand, and keeping it is the first plan. So far from
  // the end it is begun only if Winter Quarters may follow, or if one with no orders comes within
  // reach of that. It is finished only if its first Command comes within reach.
  float least_first = PartialTurn::worthless;
  if (!end_is_near(game.state, 0)) {
    least_first = plans.front().value - settings_.stroke_reach;
    if (winter_chance(game.state.calendar) == 0 &&
        PartialTurn(stroke, judge_, filler_).value() < least_first) {
      return;
    }
  }
  for (TurnPlan& plan : plan_commands(stroke, judge_, settings_, least_first)) {
    plan.steps.insert(plan.steps.begin(), step::Answered{faction, Topic::stroke, Answer::yes});
    plan.value -= search_settings.stroke_margin;
    plans.push_back(std::move(plan));
  }
}

std::vector<TurnPlan> SearchPlayer::plans(const Game& game, const Question& question) {
  const Faction faction = question.faction;
  const bool is_stroke = question.topic == Topic::stroke;
  std::vector<TurnPlan> plans;
  for (const Answer option : open_answers(game, question)) {
    const Step step = step::Answered{faction, question.topic, option, option == question.usual};
    if (is_stroke && option == Answer::yes) {
      add_strokes(game, faction, plans);
    } else {
      plans.push_back({{step}, value_of(game, faction, {&step, 1})});
    }
  }
  rank(plans);
  return plans;
}

}  // namespace coinsim::liberty

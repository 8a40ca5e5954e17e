// Internal. Finding the things that a faction could do at a decision.
#pragma once

#include "coinsim/analysis/option.h"
#include "coinsim/search/search_player.h"
#include "coinsim/sim/plan.h"

namespace coinsim::analysis {

// Plays up to the faction's decision, and gathers its plans there. On the way nobody else pre-empts
// the card, and the faction's own ways to do so are among the plans.
template <class V>
class PlanCollector : public FlowchartFill<V> {
 public:
  explicit PlanCollector(const Decision<V>& decision)
      : decision_(decision), player_(decision.lineup.evaluator, wide_player) {}

  void act(Action<V>& action) override {
    if (action.faction != decision_.faction) return FlowchartFill<V>::act(action);
    gather(player_.plans(action));
    if (action.is_turn() && !action.begun()) boxes = flowchart_options<V>(action);
    arrive(action.game);
  }

  Answer answer(Game<V>& game, const Question<V>& question) override {
    constexpr std::size_t answers_weighed = 6;
    if (question.faction == decision_.faction) {
      const bool turn_follows = !decision_.only_this_question && V::is_offer(game, question) &&
                                faction_to_act(game.state) == decision_.faction;
      std::vector<TurnPlan<V>> found = player_.plans(game, question);
      std::erase_if(found, [&](const TurnPlan<V>& plan) {
        return turn_follows && std::get<Answered<V>>(plan.steps.front()).answer == Answer::no;
      });
      found.resize(std::min(answers_weighed, found.size()));
      gather(std::move(found));
      if (!turn_follows) arrive(game);
    }
    const Answer answer =
        V::pre_empts(question.topic) ? Answer::no : FlowchartFill<V>::answer(game, question);
    if (!board) {
      lead_in.emplace_back(
          Answered<V>{question.faction, question.topic, answer, answer == question.usual});
    }
    return answer;
  }

  std::vector<Step<V>> lead_in;
  std::vector<TurnPlan<V>> plans;
  std::vector<FlowchartOption<V>> boxes;
  std::optional<State<V>> board;

 private:
  void gather(std::vector<TurnPlan<V>> found) {
    for (TurnPlan<V>& plan : found) {
      plan.steps.insert(plan.steps.begin(), lead_in.begin(), lead_in.end());
      plans.push_back(std::move(plan));
    }
  }

  void arrive(Game<V>& game) {
    board = game.state;
    game.halt();
  }

  const Decision<V>& decision_;
  SearchPlayer<V> player_;
};

// Whether the board and the Sequence of Play end as they would if the Event had no text.
template <class V>
bool is_idle_event(const Option<V>& option, Faction<V> faction) {
  if (!option.kind.is_event()) return false;
  Game<V> game(option.before);
  Action<V> turn(game, faction, turn_terms(game.state, faction, false));
  turn.execute({Verb<V>::unshaded});
  note_turn(turn);
  end_card_if_done(game.state);
  return game.state == option.after;
}

template <class V>
Option<V> non_players_choice(const Decision<V>& decision, std::vector<Step<V>> lead_in) {
  std::erase_if(lead_in, [&](const Step<V>& step) {
    const auto& answered = std::get<Answered<V>>(step);
    return answered.faction == decision.faction && V::Search::is_part_of_turn(answered.topic);
  });
  FlowchartOptionPlayer<V> flowchart;
  Option<V> option = option_from<V>(decision, lead_in, flowchart);
  option.source = Source::flowchart;
  option.name = "non-player's choice";
  // Where the flowchart plays on anyway, it makes the turn afresh in each game.
  if (decision.lineup.play[decision.faction] == Play::non_player) option.plan = lead_in;
  return option;
}

// The non-player's own choice, and then what `strong` would consider and what the flowchart's boxes
// could do, best first by the evaluator. None does nothing, and no two do the same.
template <class V>
std::vector<Option<V>> options_for(const Decision<V>& decision) {
  PlanCollector<V> collector(decision);
  std::vector<Step<V>> unused;
  play_to_next_turn(decision.card_steps, decision.seating_of_steps(), collector,
                    turns_ahead(decision), &unused);
  if (!collector.board) {
    throw InputError(
        fmt::format("faction: the {} have no choice to make here", title(decision.faction)));
  }

  std::vector<Option<V>> options{non_players_choice(decision, collector.lead_in)};
  for (const TurnPlan<V>& plan : collector.plans) {
    SearchPlayer<V> player(decision.lineup.evaluator, wide_player);
    FlowchartFill<V> filler;
    Option<V>& option = options.emplace_back(
        option_from<V>(decision, plan.steps,
                       decision.only_this_question ? filler : static_cast<Player<V>&>(player)));
    option.value = plan.value;
    if (decision.only_this_question && std::holds_alternative<Answered<V>>(plan.steps.back())) {
      option.plan = plan.steps;
    }
  }
  for (const FlowchartOption<V>& box : collector.boxes) {
    if (box.is_own_choice()) continue;
    FlowchartOptionPlayer<V> player(box);
    Option<V>& option = options.emplace_back(option_from<V>(decision, collector.lead_in, player));
    if (box.is_one_battle()) {
      option.set_kind({box.order->verb, Ordered<V>{decision.faction, *box.order}}, decision);
    }
  }
  for (Option<V>& option : options) option.before = *collector.board;
  std::stable_sort(options.begin() + 1, options.end(),
                   [](const Option<V>& a, const Option<V>& b) { return a.value > b.value; });

  std::vector<Option<V>> distinct{options.front()};
  for (Option<V>& option : std::span(options).subspan(1)) {
    const auto same =
        std::find_if(distinct.begin() + 1, distinct.end(),
                     [&](const Option<V>& other) { return other.plan == option.plan; });
    if (same == distinct.end()) {
      if (!is_idle_event(option, decision.faction)) distinct.push_back(std::move(option));
    } else if (same->kind == OptionKind<V>{Verb<V>::battle}) {
      same->set_kind(option.kind, decision);
    }
  }
  return distinct;
}

// Shows the first action to a function, and halts.
template <class V>
class AtAction : public FlowchartFill<V> {
 public:
  explicit AtAction(std::function<void(const Action<V>&)> look) : look_(std::move(look)) {}

  void act(Action<V>& action) override {
    look_(action);
    action.game.halt();
  }

 private:
  std::function<void(const Action<V>&)> look_;
};

// A Command after the small changes that the volume's `polish` finds in so many short games.
// Nothing for any other option.
template <class V>
std::optional<Option<V>> polished(const Decision<V>& decision, const Option<V>& option,
                                  const sim::Plan& games) {
  const Step<V>* first = first_choice<V>(option.plan, decision.faction);
  const auto* opening = std::get_if<Ordered<V>>(first);
  if (option.source != Source::searched || opening == nullptr ||
      opening->order.verb <= Verb<V>::shaded) {
    return std::nullopt;
  }
  std::vector<Order<V>> orders;
  for (const Step<V>& step : option.plan) {
    const auto* ordered = std::get_if<Ordered<V>>(&step);
    if (ordered == nullptr) continue;
    if (ordered->order.verb == Verb<V>::done || (ordered->opens && ordered != opening)) break;
    orders.push_back(ordered->order);
  }
  std::vector<Step<V>> plan(option.plan.data(), first);
  std::vector<Step<V>> better;
  AtAction<V> polisher([&](const Action<V>& action) {
    better = polish(action, orders, decision.lineup.evaluator,
                    {decision.lineup.seating(), games.seed, games.trials, games.threads})
                 .steps;
  });
  option_from<V>(decision, plan, polisher);
  if (better.empty()) return std::nullopt;
  plan.insert(plan.end(), better.begin(), better.end());
  SearchPlayer<V> player(decision.lineup.evaluator, wide_player);
  Option<V> result = option_from<V>(decision, plan, player);
  result.before = option.before;
  return result;
}

}  // namespace coinsim::analysis

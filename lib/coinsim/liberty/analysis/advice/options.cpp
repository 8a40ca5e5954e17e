#include "coinsim/liberty/analysis/advice/options.h"

#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/players/search/flowchart_options.h"
#include "coinsim/liberty/players/search/polish.h"
#include "coinsim/liberty/players/search/settings.h"
#include "coinsim/liberty/rules/commands/action.h"
#include "coinsim/liberty/rules/events/event.h"
#include "coinsim/liberty/rules/moves/duties.h"
#include "coinsim/text/tidy.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

using Steps = std::vector<Step>;

constexpr std::size_t answers_weighed = 6;

// Plays up to the faction's decision, and gathers its plans there. On the way nobody else plays a
// Stroke, and the faction's own Stroke and Treaty are among the plans.
class PlanCollector : public FlowchartFill {
 public:
  explicit PlanCollector(const Decision& decision)
      : decision_(decision), player_(decision.lineup.evaluator, search_settings.wide) {}

  void act(Action& action) override {
    if (action.faction != decision_.faction) return FlowchartFill::act(action);
    gather(player_.plans(action));
    if (action.terms.kind == Terms::Kind::turn && !action.begun()) {
      boxes = flowchart_options(action);
    }
    arrive(action.game);
  }

  Answer answer(Game& game, const Question& question) override {
    const bool is_own = question.faction == decision_.faction;
    const bool turn_follows = !decision_.only_this_question && !game.stroke_declared &&
                              pre_empts(question.topic) &&
                              faction_to_act(game.state) == decision_.faction;
    if (is_own) {
      std::vector<TurnPlan> found = player_.plans(game, question);
      if (turn_follows) {
        std::erase_if(found, [](const TurnPlan& plan) {
          return std::get<step::Answered>(plan.steps.front()).answer == Answer::no;
        });
      }
      found.resize(std::min(answers_weighed, found.size()));
      gather(std::move(found));
      if (!turn_follows) arrive(game);
    }
    const Answer answer =
        pre_empts(question.topic) ? Answer::no : FlowchartFill::answer(game, question);
    if (!board) {
      lead_in.emplace_back(
          step::Answered{question.faction, question.topic, answer, answer == question.usual});
    }
    return answer;
  }

  Steps lead_in;
  std::vector<TurnPlan> plans;
  std::vector<FlowchartOption> boxes;
  std::optional<State> board;

 private:
  void gather(std::vector<TurnPlan> found) {
    for (TurnPlan& plan : found) {
      plan.steps.insert(plan.steps.begin(), lead_in.begin(), lead_in.end());
      plans.push_back(std::move(plan));
    }
  }
  void arrive(Game& game) {
    board = game.state;
    game.halt();
  }

  const Decision& decision_;
  SearchPlayer player_;
};

// Whether the faction's turn is still to begin at the decision.
int turns_ahead(const Decision& decision) {
  // By the rules that the steps were taken under, since a player would be asked things that a
  // non-player was not (8.1).
  Game game = seated_game(decision.card_steps.start,
                          {decision.card_steps.non_players, decision.card_steps.solo});
  HaltAtNextStep halt(game);
  const StepReplayer replayer(game, decision.card_steps, halt);
  play_card(game);
  const bool at_rest = halt.pending && halt.pending->between_turns();
  return int{at_rest && !decision.only_this_question &&
             faction_to_act(halt.pending->game.state) == decision.faction};
}

// The faction's first step that is more than keeping its Stroke or the Treaty, or else its last.
const Step* first_choice(std::span<const Step> steps, Faction faction) {
  const Step* first = nullptr;
  for (const Step& step : steps) {
    if (!is_a_choice(step) || chooser_of(step) != faction) continue;
    first = &step;
    const auto* answered = std::get_if<step::Answered>(first);
    if (answered == nullptr || !pre_empts(answered->topic) || answered->answer == Answer::yes) {
      break;
    }
  }
  return first;
}

OptionKind kind_of(std::span<const Step> plan, Faction faction) {
  const Step* first = first_choice(plan, faction);
  if (const auto* answered = std::get_if<step::Answered>(first)) return {.answer = *answered};
  const Verb opening = std::get<step::Ordered>(*first).order.verb;
  if (opening == Verb::unshaded || opening == Verb::shaded) return {opening};
  return {activities_in(plan, faction) - Verb::done - Verb::then};
}

std::string name_of(const OptionKind& kind, Card card) {
  if (const auto& answered = kind.answer) {
    const bool plays = answered->answer == Answer::yes;
    if (answered->topic == Topic::stroke) return plays ? "brilliant stroke" : "keep the stroke";
    if (answered->topic == Topic::treaty) return plays ? "treaty of alliance" : "no treaty yet";
    return fmt::format("{} {}", word_for(answered->topic),
                       answer_text(answered->topic, answered->answer));
  }
  if (kind.battle) return order_text({Verb::battle, kind.battle});
  if (kind.is_event()) {
    return has_shaded_half(card) ? fmt::format("event {}", word_for(kind.verbs.front())) : "event";
  }
  std::vector<std::string> words;
  for (const Verb verb : kind.verbs) words.emplace_back(word_for(verb));
  return words.empty() ? "done" : text::join(words, " + ");
}

void set_kind(Option& option, const OptionKind& kind, const Decision& decision) {
  option.kind = kind;
  option.name = name_of(kind, decision.card_steps.start.calendar.current);
}

// `all_seats` makes the choices.
Option option_from(const Decision& decision, AllSeats& all_seats) {
  Option option;
  const NextTurn afterwards =
      play_to_next_turn(decision.card_steps, decision.seating_of_steps(), all_seats,
                        turns_ahead(decision), &option.steps, decision.faction);
  option.after = afterwards.state;
  if (const Step* first = first_choice(option.steps, decision.faction)) {
    // What came before, such as a Stroke that was kept, is part of the plan too.
    const auto lead_in = std::span(option.steps).first(first - option.steps.data());
    std::ranges::copy_if(lead_in, std::back_inserter(option.plan),
                         [](const Step& step) { return is_a_choice(step) && chooser_of(step); });
    std::ranges::copy(
        plan_from(std::span(option.steps).subspan(lead_in.size()), decision.faction).steps,
        std::back_inserter(option.plan));
  }
  const Seating seating = decision.seating_of_steps();
  const Outlook outlook =
      Judge(decision.lineup.evaluator)(afterwards.state, seating, afterwards.ending);
  option.value = aim_of(outlook, decision.faction, seating);
  return option;
}

// `player` takes the faction's seat where the plan is silent.
Option option_from(const Decision& decision, std::span<const Step> plan, Player& player) {
  RemainingSteps remaining;
  remaining.put_first(plan);
  FlowchartFill filler;
  SeatOverride seated(decision.faction, player, filler);
  PlanExecutor executor(remaining, seated);
  Option option = option_from(decision, executor);
  if (!option.plan.empty()) set_kind(option, kind_of(option.plan, decision.faction), decision);
  return option;
}

// Whether the board and the Sequence of Play end as they would if the Event had no text.
bool is_idle_event(const Option& option, Faction faction) {
  if (!option.kind.is_event()) return false;
  Game game(option.before);
  Action turn(game, faction, turn_terms(game.state, faction, false));
  turn.execute({Verb::unshaded});
  note_turn(turn);
  end_card_if_done(game.state);
  return game.state == option.after;
}

// Notes the board where a phase of Winter Quarters first begins after the last step.
class PhaseEnd : public Observer {
 public:
  explicit PhaseEnd(std::ptrdiff_t steps) : steps_left_(steps) {}

  void saw(const Step& /*step*/, const State& /*state*/) override {}
  void saw_again(const Step& /*step*/, const State& /*state*/) override { --steps_left_; }
  void entered(Phase phase, std::optional<Faction> /*faction*/, const State& state) override {
    if (steps_left_ == 0 && phase > Phase::victory_check && !board) board = state;
  }

  std::optional<State> board;

 private:
  std::ptrdiff_t steps_left_;
};

// At the next open choice, or else at the end of the phase if that comes first and is asked for.
State board_after(const CardSteps& card_steps, bool within_phase) {
  Game game = seated_game(card_steps.start, {card_steps.non_players, card_steps.solo});
  PhaseEnd phase_end(std::ranges::count_if(card_steps.steps, moves_play_on));
  if (within_phase) game.observer = &phase_end;
  HaltAtNextStep halt(game);
  const StepReplayer replayer(game, card_steps, halt);
  play_card(game);
  return phase_end.board.value_or(halt.pending ? halt.pending->game.state : game.state);
}

// Shows the first action to a function, and halts.
class AtAction : public FlowchartFill {
 public:
  explicit AtAction(std::function<void(const Action&)> look) : look_(std::move(look)) {}

  void act(Action& action) override {
    look_(action);
    action.game.halt();
  }

 private:
  std::function<void(const Action&)> look_;
};

}  // namespace

bool Option::rolls_dice() const {
  return std::ranges::any_of(
      steps, [](const Step& step) { return std::holds_alternative<step::Rolled>(step); });
}

std::vector<Option> options_for(const Decision& decision) {
  PlanCollector collector(decision);
  Steps unused;
  play_to_next_turn(decision.card_steps, decision.seating_of_steps(), collector,
                    turns_ahead(decision), &unused);
  if (!collector.board) {
    throw InputError(
        fmt::format("faction: the {} have no choice to make here", title(decision.faction)));
  }

  // The Treaty is left to the flowchart, as part of its own choice.
  Steps lead_in = collector.lead_in;
  std::erase(lead_in, Step(step::Answered{decision.faction, Topic::treaty, Answer::no}));
  FlowchartOptionPlayer flowchart(FlowchartOption{});
  std::vector<Option> options{option_from(decision, lead_in, flowchart)};
  options.front().source = Option::Source::flowchart;
  options.front().name = "non-player's choice";
  // Where the flowchart plays on anyway, it makes the turn afresh in each game.
  if (decision.lineup.play[decision.faction] == Play::non_player) options.front().plan = lead_in;

  for (const TurnPlan& plan : collector.plans) {
    SearchPlayer player(decision.lineup.evaluator, search_settings.wide);
    const bool is_answer = std::holds_alternative<step::Answered>(plan.steps.back());
    FlowchartFill filler;
    options.push_back(option_from(
        decision, plan.steps, decision.only_this_question ? filler : static_cast<Player&>(player)));
    options.back().value = plan.value;
    if (decision.only_this_question && is_answer) options.back().plan = plan.steps;
  }
  for (const FlowchartOption& box : collector.boxes) {
    if (box.is_own_choice()) continue;
    FlowchartOptionPlayer player(box);
    Option& option = options.emplace_back(option_from(decision, collector.lead_in, player));
    if (box.order && box.order->space) set_kind(option, {Verb::battle, box.order->space}, decision);
  }
  for (Option& option : options) option.before = *collector.board;

  std::stable_sort(options.begin() + 1, options.end(),
                   [](const Option& a, const Option& b) { return a.value > b.value; });
  std::vector<Option> distinct{options.front()};
  for (Option& option : std::span(options).subspan(1)) {
    const auto same = std::find_if(distinct.begin() + 1, distinct.end(),
                                   [&](const Option& other) { return other.plan == option.plan; });
    if (same == distinct.end() && !is_idle_event(option, decision.faction)) {
      distinct.push_back(std::move(option));
    } else if (same != distinct.end() && same->kind == OptionKind{Verb::battle}) {
      set_kind(*same, option.kind, decision);
    }
  }
  return distinct;
}

std::optional<Option> polished(const Decision& decision, const Option& option,
                               const sim::Plan& games) {
  const Step* first = first_choice(option.plan, decision.faction);
  const auto* opening = std::get_if<step::Ordered>(first);
  if (option.source != Option::Source::searched || opening == nullptr ||
      opening->order.verb <= Verb::shaded) {
    return std::nullopt;
  }
  std::vector<Order> orders;
  for (const Step& step : option.plan) {
    const auto* ordered = std::get_if<step::Ordered>(&step);
    if (ordered == nullptr) continue;
    if (ordered->order.verb == Verb::done || (ordered->opens && ordered != opening)) break;
    orders.push_back(ordered->order);
  }
  Steps plan(option.plan.data(), first);
  Steps better;
  AtAction polisher([&](const Action& action) {
    better = polish(action, orders, decision.lineup.evaluator,
                    {decision.lineup.seating(), games.seed, games.trials, games.threads})
                 .steps;
  });
  option_from(decision, plan, polisher);
  if (better.empty()) return std::nullopt;
  plan.insert(plan.end(), better.begin(), better.end());
  SearchPlayer player(decision.lineup.evaluator, search_settings.wide);
  Option result = option_from(decision, plan, player);
  result.before = option.before;
  return result;
}

Option written_option(const Decision& decision, const std::string& turn) {
  StepReader reader;
  reader.speaker = decision.faction;
  std::vector<Entry>& entries = reader.entries;
  try {
    const std::string tidied = text::tidy(turn);
    for (const std::string_view line : text::split(tidied, "\n")) reader.read(line);
    for (Entry& entry : entries) {
      auto* reply = std::get_if<Reply>(&entry.step);
      const bool is_card = reply != nullptr && (reply->word == word_for(Topic::stroke) ||
                                                reply->word == word_for(Topic::treaty));
      if (is_card && !reply->faction) reply->faction = decision.faction;
    }
    // A refusal must not come of low dice that the user never named.
    FlowchartFill stand_in(3);
    const auto* last = entries.empty() ? nullptr : std::get_if<step::Ordered>(&entries.back().step);
    const bool is_complete = last != nullptr && last->order.verb == Verb::done;
    Script script(entries, {},
                  {.by_default = is_complete, .afterwards = &stand_in, .fills_gaps = true});
    Option option = option_from(decision, script);
    script.check_all_used();
    if (entries.empty() || option.plan.empty()) {
      throw InputError("give the faction's orders or choices");
    }
    option.source = Option::Source::written;
    option.name = turn;
    return option;
  } catch (const InputError& error) {
    throw InputError(fmt::format("turn: {}", error.what()));
  }
}

Option option_taken(const Decision& decision, std::span<const Step> steps) {
  Option option{.source = Option::Source::written,
                .plan = plan_from(steps, decision.faction).steps,
                .steps = {steps.begin(), steps.end()}};
  set_kind(option, kind_of(option.plan, decision.faction), decision);
  return option;
}

Option option_replayed(const Decision& decision, std::span<const Step> steps) {
  Option option = option_taken(decision, steps);
  CardSteps card_steps = decision.card_steps;
  option.before = board_after(card_steps, false);
  card_steps.steps.insert(card_steps.steps.end(), steps.begin(), steps.end());
  option.after = board_after(card_steps, true);
  return option;
}

}  // namespace coinsim::liberty

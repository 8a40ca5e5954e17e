// Internal. One thing that a faction could do at a decision, and what comes of it.
#pragma once

#include "coinsim/analysis/decision.h"
#include "coinsim/record/recorder.h"
#include "coinsim/search/flowchart_option.h"
#include "coinsim/search/next_turn.h"
#include "coinsim/search/outlook.h"

namespace coinsim::analysis {

// What options that are alike have in common.
template <class V>
struct OptionKind {
  VerbSet<V> verbs;                   // a Pass, half an Event, or a Command and Special Activity
  std::optional<Ordered<V>> battle;   // a flowchart's one Battle
  std::optional<Answered<V>> answer;  // in place of verbs, such as to pre-empt the card

  bool is_event() const { return verbs == Verb<V>::unshaded || verbs == Verb<V>::shaded; }
  bool operator==(const OptionKind&) const = default;

  std::string name(Card<V> card) const {
    if (answer) {
      return V::pre_empts(answer->topic) ? V::Analysis::offer_name(*answer)
                                         : bare_step_text<V>(*answer);
    }
    if (battle) return order_text(*battle);
    if (is_event()) {
      return has_shaded_half(card) ? fmt::format("event {}", word_for(verbs.front())) : "event";
    }
    std::vector<std::string> words;
    for (const auto verb : verbs) words.emplace_back(word_for(verb));
    return words.empty() ? "done" : text::join(words, " + ");
  }
};

enum class Source : std::uint8_t { flowchart, searched, written };

template <class V>
struct Option {
  Source source = Source::searched;
  OptionKind<V> kind;
  std::string name;            // such as "march + persuade"
  std::vector<Step<V>> plan;   // from the decision on
  std::vector<Step<V>> steps;  // of one time through it, with everyone's answers and middling dice
  State<V> before;
  State<V> after;   // those steps, which in a Round end with their phase
  float value = 0;  // by the evaluator

  bool is_like(const Option& other) const { return source == other.source && kind == other.kind; }
  bool rolls_dice() const {
    return std::ranges::any_of(
        steps, [](const Step<V>& step) { return std::holds_alternative<Rolled>(step); });
  }

  void set_kind(const OptionKind<V>& of, const Decision<V>& decision) {
    kind = of;
    name = kind.name(decision.calendar().current);
  }

  // An option that is an answer shows it, even if a record could leave it out.
  std::vector<Step<V>> steps_to_show() const {
    std::vector<Step<V>> shown = steps;
    auto* first = shown.empty() ? nullptr : std::get_if<Answered<V>>(&shown.front());
    if (first != nullptr && !first->forced && !V::pre_empts(first->topic)) first->usual = false;
    return shown;
  }

  // The steps, which can be pasted into a record; and the same, naming the faction once.
  std::string line() const { return steps_line(steps_to_show(), {.spells_out_end = true}); }
  std::string short_line() const {
    return steps_line(steps_to_show(), {.spells_out_end = true, .repeats_faction = false});
  }
};

// The faction's first step that is more than keeping a card that pre-empts, or else its last.
template <class V>
const Step<V>* first_choice(Steps<V> steps, Faction<V> faction) {
  const Step<V>* first = nullptr;
  for (const Step<V>& step : steps) {
    if (!is_a_choice(step) || chooser_of(step) != faction) continue;
    first = &step;
    const auto* answered = std::get_if<Answered<V>>(first);
    if (answered == nullptr || !V::pre_empts(answered->topic) || answered->answer == Answer::yes) {
      break;
    }
  }
  return first;
}

template <class V>
OptionKind<V> kind_of_plan(Steps<V> plan, Faction<V> faction) {
  const Step<V>* first = first_choice<V>(plan, faction);
  if (const auto* answered = std::get_if<Answered<V>>(first)) return {.answer = *answered};
  const auto opening = std::get<Ordered<V>>(*first).order.verb;
  if (opening == Verb<V>::unshaded || opening == Verb<V>::shaded) return {opening};
  return {activities_in<V>(plan, faction) - V::Search::endings};
}

// Notes the board where a phase of a Round first begins after the last step.
template <class V>
class PhaseEnd : public Observer<V> {
 public:
  explicit PhaseEnd(std::ptrdiff_t steps) : steps_left_(steps) {}

  void saw(const Step<V>& /*step*/, const State<V>& /*state*/) override {}
  void saw_again(const Step<V>& /*step*/, const State<V>& /*state*/) override { --steps_left_; }
  void entered(Phase<V> phase, std::optional<Faction<V>> /*faction*/,
               const State<V>& state) override {
    if (steps_left_ == 0 && follows_check(phase) && !board) board = state;
  }

  std::optional<State<V>> board;

 private:
  std::ptrdiff_t steps_left_;
};

// The steps played again, by the rules that they were taken under, up to the next open choice.
template <class V>
struct Replayed {
  explicit Replayed(const CardSteps<V>& card_steps, Observer<V>* observer = nullptr)
      : game(seated_game<V>(card_steps.start, {card_steps.non_players, card_steps.solo})) {
    game.observer = observer;
    HaltAtNextStep<V> halt(game);
    const StepReplayer<V> replayer(game, card_steps, halt);
    play_card(game);
    pending = halt.pending;
  }

  const State<V>& board() const { return pending ? pending->game.state : game.state; }

  Game<V> game;
  std::shared_ptr<PendingStep<V>> pending;
};

// Whether the faction's turn is still to begin at the decision.
template <class V>
int turns_ahead(const Decision<V>& decision) {
  const Replayed<V> now(decision.card_steps);
  return int{now.pending && now.pending->between_turns() && !decision.only_this_question &&
             faction_to_act(now.board()) == decision.faction};
}

// `all_seats` makes the choices.
template <class V>
Option<V> option_from(const Decision<V>& decision, AllSeats<V>& all_seats) {
  Option<V> option;
  const Seating<V> seating = decision.seating_of_steps();
  const auto [state, ending] =
      play_to_next_turn(decision.card_steps, seating, all_seats, turns_ahead(decision),
                        &option.steps, decision.faction);
  option.after = state;
  const Steps<V> steps = option.steps;
  if (const Step<V>* first = first_choice<V>(steps, decision.faction)) {
    // What came before, such as a card that was kept, is part of the plan too.
    const Steps<V> lead_in = steps.first(first - steps.data());
    std::ranges::copy_if(lead_in, std::back_inserter(option.plan),
                         [](const Step<V>& step) { return is_a_choice(step) && chooser_of(step); });
    std::ranges::copy(plan_from<V>(steps.subspan(lead_in.size()), decision.faction).steps,
                      std::back_inserter(option.plan));
  }
  option.value = aim_of(Judge<V>(decision.lineup.evaluator)(state, seating, ending),
                        decision.faction, seating);
  return option;
}

// `player` takes the faction's seat where the plan is silent.
template <class V>
Option<V> option_from(const Decision<V>& decision, std::type_identity_t<Steps<V>> plan,
                      Player<V>& player) {
  OnePlayer<V> seated(decision.faction, plan, player);
  Option<V> option = option_from(decision, seated.all_seats());
  if (!option.plan.empty()) {
    option.set_kind(kind_of_plan<V>(option.plan, decision.faction), decision);
  }
  return option;
}

// A user's turn, in record notation. Throws InputError if it is illegal.
template <class V>
Option<V> written_option(const Decision<V>& decision, const std::string& turn) try {
  StepReader<V> reader;
  reader.speaker = decision.faction;
  std::vector<Entry<V>>& entries = reader.entries;
  const std::string tidied = text::tidy(turn);
  for (const std::string_view line : text::split(tidied, "\n")) reader.read(line);
  for (Entry<V>& entry : entries) {
    auto* reply = std::get_if<Reply<V>>(&entry.step);
    for (const auto topic : V::Notation::topics) {
      if (reply != nullptr && !reply->faction && V::pre_empts(topic) &&
          reply->word == word_for(topic)) {
        reply->faction = decision.faction;
      }
    }
  }
  // A refusal must not come of low dice that the user never named.
  FlowchartFill<V> stand_in(V::die_sides);
  const auto* last = entries.empty() ? nullptr : std::get_if<Ordered<V>>(&entries.back().step);
  const bool is_complete = last != nullptr && last->order.verb == Verb<V>::done;
  Script<V> script(entries, {},
                   {.by_default = is_complete, .afterwards = &stand_in, .fills_gaps = true});
  Option<V> option = option_from<V>(decision, script);
  script.check_all_used();
  if (entries.empty() || option.plan.empty()) {
    throw InputError("give the faction's orders or choices");
  }
  option.source = Source::written;
  option.name = turn;
  return option;
} catch (const InputError& error) {
  throw InputError(fmt::format("turn: {}", error.what()));
}

// The faction's part in these steps, which start at the decision.
template <class V>
Option<V> option_taken(const Decision<V>& decision, const std::vector<Step<V>>& steps) {
  Option<V> option{.source = Source::written,
                   .plan = plan_from<V>(steps, decision.faction).steps,
                   .steps = steps};
  option.set_kind(kind_of_plan<V>(option.plan, decision.faction), decision);
  return option;
}

// The same with its boards, which takes a replay of the card.
template <class V>
Option<V> option_replayed(const Decision<V>& decision, const std::vector<Step<V>>& steps) {
  Option<V> option = option_taken(decision, steps);
  CardSteps<V> card_steps = decision.card_steps;
  option.before = Replayed<V>(card_steps).board();
  card_steps.steps.insert(card_steps.steps.end(), steps.begin(), steps.end());
  PhaseEnd<V> phase_end(std::ranges::count_if(card_steps.steps, moves_play_on));
  const Replayed<V> then(card_steps, &phase_end);
  option.after = phase_end.board.value_or(then.board());
  return option;
}

}  // namespace coinsim::analysis

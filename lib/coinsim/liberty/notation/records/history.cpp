#include "coinsim/liberty/notation/records/history.h"

#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/io/log.h"
#include "coinsim/liberty/notation/positions/adjust.h"
#include "coinsim/liberty/notation/records/draws.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/moves/duties.h"
#include "coinsim/liberty/rules/moves/step_replayer.h"

namespace coinsim::liberty {
namespace {

constexpr const char* half_played_adjustment =
    "adjust: a turn or Winter Quarters is half played; finish it or take it back first";

bool is_play(const Entry& entry) {
  return std::holds_alternative<step::Ordered>(entry.step) ||
         std::holds_alternative<Reply>(entry.step) ||
         std::holds_alternative<step::Rolled>(entry.step);
}

// The Event that is on deck while `card` is played, as far as the entries after it say. What is
// named after an adjustment was not known before it, unless a step of Winter Quarters needed it.
Card event_after(Card card, std::span<const Entry> entries) {
  const bool needed = is_winter_quarters(card) && !entries.empty() && is_play(entries.front());
  for (const Entry& entry : entries) {
    if (std::holds_alternative<Adjustment>(entry.step) && !needed) break;
    if (const auto* on_deck = std::get_if<step::OnDeck>(&entry.step)) return on_deck->card;
    const auto* turned = std::get_if<step::Turned>(&entry.step);
    if (turned != nullptr && !is_winter_quarters(turned->card)) return turned->card;
  }
  return Card::none;
}

bool lacks_event_on_deck(const Calendar& calendar) {
  return is_winter_quarters(calendar.current) && calendar.next == Card::none;
}

// The step as the game would tell it. Throws InputError if it is not legal now.
Step checked(const PendingStep& pending, Step step) {
  if (chooser_of(step) != pending.faction()) throw InputError(what_is_due(pending));
  auto* ordered = std::get_if<step::Ordered>(&step);
  auto* answered = std::get_if<step::Answered>(&step);
  if (ordered != nullptr && pending.action) {
    if (const Refusal refusal = check_with_duties(*pending.action, ordered->order)) {
      throw InputError(refusal.reason);
    }
    ordered->opens = !pending.action->begun();
  } else if (answered != nullptr && pending.question &&
             pending.question->topic == answered->topic) {
    if (!open_answers(pending.game, *pending.question).has(answered->answer)) {
      throw InputError(fmt::format("{} cannot be {}", meaning_of(answered->topic).text(),
                                   answer_text(answered->topic, answered->answer)));
    }
    answered->usual = answered->answer == pending.question->usual;
  } else if (pending.faction() || pending.kind != (moves_play_on(step) ? PendingStep::Kind::die
                                                                       : PendingStep::Kind::card)) {
    throw InputError(what_is_due(pending));
  }
  return step;
}

// Keeps the new steps of a card. The players' luck starts afresh at each step, so that a non-player
// does the same whether or not the game was held on the way.
class StepCollector : public Observer {
 public:
  StepCollector(Game& game, RandomStreams streams) : game_(game), streams_(streams) { reseed(); }

  void saw_again(const Step& /*step*/, const State& /*state*/) override { reseed(); }
  void saw(const Step& step, const State& /*state*/) override {
    if (std::holds_alternative<step::Turned>(step)) return;
    steps.push_back(step);
    if (moves_play_on(step)) reseed();
  }

  std::vector<Step> steps;

 private:
  void reseed() {
    game_.choices.stream = RandomStreams{streams_.seed, ++streams_.game}.choices(card_);
  }

  Game& game_;
  RandomStreams streams_;
  int card_ = game_.state.calendar.cards_played();
};

// Shows a card's steps to an observer as they are played again, notes and all.
class StepPlayback : public Observer {
 public:
  StepPlayback(Observer& observer, const CardHistory& card_history, int from_step)
      : observer_(observer),
        steps_(card_history.steps),
        from_(from_step - card_history.first_step) {}

  void show_notes(const State& state) {
    for (; at_ < std::ssize(steps_) && !moves_play_on(steps_[at_]); ++at_) {
      if (at_ >= from_) observer_.saw(steps_[at_], state);
    }
  }
  void saw_again(const Step& step, const State& state) override {
    show_notes(state);
    if (at_++ >= from_) observer_.saw(step, state);
  }
  void saw(const Step& /*step*/, const State& /*state*/) override {}
  // What follows from a step is shown with it.
  void entered(Phase phase, std::optional<Faction> faction, const State& state) override {
    if (at_ > from_ || from_ <= 0) observer_.entered(phase, faction, state);
  }
  void fought(Space space, const Battle& battle, PerRole<int> rolls, const State& state) override {
    if (at_ > from_) observer_.fought(space, battle, rolls, state);
  }

 private:
  Observer& observer_;
  std::span<const Step> steps_;
  int from_;
  int at_ = 0;
};

bool reads_as_format_1(const Record& record) {
  Heading heading = record;
  heading.format = 1;
  try {
    GameHistory(heading).read(record.entries);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

State known_start(const CardHistory& card_history) {
  State start = card_history.start;
  for (const Step& step : card_history.steps) {
    if (const auto* on_deck = std::get_if<step::OnDeck>(&step)) start.calendar.next = on_deck->card;
  }
  return start;
}

GameHistory::GameHistory(const Heading& heading) : heading_(std::make_shared<Heading>(heading)) {
  last_card_.start = heading.start;
  swap_in_winter_quarters(last_card_.start.calendar);
  resume();
}

void GameHistory::set_heading(const Heading& heading) {
  heading_ = std::make_shared<Heading>(heading);
  resume();
}

Game GameHistory::game_at(const State& state) const {
  Game game(state);
  game.non_players = heading_->non_players;
  game.solo = solo_rule(heading_->solo, heading_->non_players);
  return game;
}

std::vector<const CardHistory*> GameHistory::card_histories() const {
  std::vector<const CardHistory*> all;
  for (const CardHistory* card_history = &last_card_; card_history != nullptr;
       card_history = card_history->previous.get()) {
    all.push_back(card_history);
  }
  return {all.rbegin(), all.rend()};
}

CardSteps GameHistory::card_steps() const {
  return {known_start(last_card_), last_card_.steps, pending_->game.non_players,
          pending_->game.solo};
}

void GameHistory::resume() {
  play_on([](Game&, AllSeats& halt) -> AllSeats& { return halt; });
}

bool GameHistory::play_on(const SeatsMaker& make_seats, std::optional<Rerun> rerun) {
  Game game = game_at(known_start(last_card_));
  const Calendar& calendar = game.state.calendar;
  const Card card = calendar.current;
  ending_.reset();
  if (calendar.game_over || card == Card::none || lacks_event_on_deck(calendar)) {
    const auto kind = card == Card::none ? PendingStep::Kind::card : PendingStep::Kind::on_deck;
    pending_ =
        std::make_shared<PendingStep>(calendar.game_over ? PendingStep::Kind::end : kind, game);
    if (calendar.game_over) ending_ = ending_of_finished(game);
    return true;
  }
  Corrections old_rules;
  if (heading_->format == 1) game.old_rules.needed = &old_rules;
  StepCollector collector(game, {heading_->seed.value_or(0)});
  game.observer = &collector;
  HaltAtNextStep halt(game);
  StepReplayer replayer(game, last_card_.steps, make_seats(game, halt));
  if (rerun) replayer.rerun(last_card_.steps[rerun->opening], *rerun->player);
  const std::optional<Ending> ending = play_card(game);
  if (!replayer.caught_up()) return false;

  last_card_.steps.insert(last_card_.steps.end(), collector.steps.begin(), collector.steps.end());
  for (const Correction rule : old_rules) {
    const std::pair use(rule, card);
    if (std::ranges::count(old_rules_used_, use) == 0) old_rules_used_.push_back(use);
  }
  if (!game.halted()) ending_ = ending;
  pending_ = game.halted() ? halt.pending
                           : std::make_shared<PendingStep>(
                                 ending ? PendingStep::Kind::end : PendingStep::Kind::card, game);
  return true;
}

void GameHistory::read_play(std::span<const Entry> entries, std::string_view path, int line,
                            bool by_default, bool may_stop) {
  // A record may give the answers that were forced, so the script must meet them.
  const auto last_choice =
      std::ranges::find_if(last_card_.steps.rbegin(), last_card_.steps.rend(), is_a_choice);
  last_card_.steps.erase(std::remove_if(last_choice.base(), last_card_.steps.end(), moves_play_on),
                         last_card_.steps.end());
  std::optional<Script> script;
  play_on([&](Game&, AllSeats& halt) -> AllSeats& {
    return script.emplace(entries, path, Script::Close{by_default, may_stop ? &halt : nullptr},
                          line);
  });
  if (script) return script->check_all_used();
  if (pending_->kind == PendingStep::Kind::on_deck && !(entries.empty() && may_stop)) {
    fail_at(path, line, what_is_due(*pending_));
  }
  if (!entries.empty()) fail_at(path, entries.front().line, what_is_due(*pending_));
}

void GameHistory::take(const Step& step) {
  if (const auto* on_deck = std::get_if<step::OnDeck>(&step)) return show_on_deck(on_deck->card);
  const Step due = checked(*pending_, step);
  if (const auto* turned = std::get_if<step::Turned>(&step)) return turn(turned->card, Card::none);
  last_card_.steps.push_back(due);
  resume();
}

void GameHistory::take_defaults() { read_play({}, {}, 0, true, true); }

// A record is runs of play (orders, answers and dice) between marks (`card`, `next` and `adjust`).
// Each run is played, and then its mark is taken. The mark says how the run ends: a new card
// finishes the old one by defaults, and an adjustment the turn. After any other run the game stays
// at the first open choice.
void GameHistory::read(std::span<const Entry> entries, std::string_view path) {
  for (int line = 1; !entries.empty();) {
    const auto play = entries.first(std::ranges::find_if_not(entries, is_play) - entries.begin());
    entries = entries.subspan(play.size());
    const Entry* mark = entries.empty() ? nullptr : &entries.front();
    const auto* turned = mark != nullptr ? std::get_if<step::Turned>(&mark->step) : nullptr;
    const auto* adjusted = mark != nullptr ? std::get_if<Adjustment>(&mark->step) : nullptr;
    // The current card may be named again while it lasts, as `bot` does before each turn.
    const bool ends_card = turned != nullptr && turned->card != last_card_.start.calendar.current;
    const bool ends_turn = adjusted != nullptr && !(play.empty() && at_rest());
    if (!play.empty() || ((ends_card || ends_turn) && pending_->kind != PendingStep::Kind::card)) {
      read_play(play, path, line, ends_card || ends_turn, !ends_card);
    }
    if (mark == nullptr) return;

    entries = entries.subspan(1);
    line = mark->line;
    try {
      if (adjusted != nullptr) {
        adjust(adjusted->setting);
        const Calendar& now = last_card_.start.calendar;
        const Card following = event_after(now.current, entries);
        if (lacks_event_on_deck(now) && following != Card::none) show_on_deck(following);
      } else if (ends_card) {
        turn(turned->card, event_after(turned->card, entries));
      } else if (turned == nullptr) {
        show_on_deck(std::get<step::OnDeck>(mark->step).card);
      } else {
        name_again(turned->card, event_after(turned->card, entries));
      }
    } catch (const InputError& error) {
      fail_at(path, line, error.what());
    }
  }
}

void GameHistory::read_typed(std::span<const Entry> entries) {
  const auto is_adjustment = [](const Entry& entry) {
    return std::holds_alternative<Adjustment>(entry.step);
  };
  while (!entries.empty()) {
    const auto steps =
        entries.first(std::ranges::find_if(entries, is_adjustment) - entries.begin());
    if (steps.empty() && !ending_ && !(at_rest() && state() == state_at_rest())) {
      throw InputError(half_played_adjustment);
    }
    const std::size_t count = std::max<std::size_t>(1, steps.size());
    read(entries.first(count));
    entries = entries.subspan(count);
  }
}

bool GameHistory::at_rest() const {
  const bool winter_to_come = is_winter_quarters(last_card_.start.calendar.current) &&
                              pending_->game.state.calendar.current != Card::none &&
                              std::ranges::none_of(last_card_.steps, is_a_choice);
  return pending_->between_turns() || winter_to_come;
}

State GameHistory::state_at_rest() const {
  return pending_->between_turns() ? state() : known_start(last_card_);
}

void GameHistory::begin_card_history(const State& start, const Step& first,
                                     std::string adjustment) {
  const int steps = step_count();
  auto previous = std::make_shared<const CardHistory>(std::move(last_card_));
  last_card_ = {{start, {first}}, std::move(previous), steps, std::move(adjustment)};
  resume();
}

void GameHistory::turn(Card card, Card following) {
  if (pending_->kind == PendingStep::Kind::end) throw InputError("6.1: the game is over");
  State start = state();
  turn_up(start, card, following);
  begin_card_history(start, step::Turned{card});
}

void GameHistory::name_again(Card card, Card following) {
  GameHistory rest = *this;
  rest.take_defaults();
  if (last_card_.previous && rest.pending_->kind == PendingStep::Kind::card) {
    rest.turn(card, following);
  }  // refused
  if (following != Card::none) show_on_deck(following);
}

void GameHistory::show_on_deck(Card card) {
  const Calendar calendar = known_start(last_card_).calendar;
  if (calendar.next == card && could_follow(calendar, card)) return;
  if (calendar.next != Card::none || calendar.current == Card::none ||
      !could_follow(calendar, card)) {
    throw InputError(fmt::format("2.3.7: card {} cannot be on deck", number_of(card)));
  }
  last_card_.steps.emplace_back(step::OnDeck{card});
  resume();
}

void GameHistory::forget_on_deck() {
  const bool needs_it = is_winter_quarters(last_card_.start.calendar.current);
  if (!last_card_.previous || !last_card_.adjustment.empty() || needs_it) return;
  last_card_.start.calendar.next = Card::none;
  std::erase_if(last_card_.steps,
                [](const Step& step) { return std::holds_alternative<step::OnDeck>(step); });
  resume();
}

void GameHistory::adjust(const std::string& setting) {
  if (pending_->kind == PendingStep::Kind::end) throw InputError("6.1: the game is over");
  if (!at_rest()) throw InputError(half_played_adjustment);
  State adjusted = adjust_position(state_at_rest(), setting);
  swap_in_winter_quarters(adjusted.calendar);
  begin_card_history(adjusted, step::Adjusted{}, setting);
}

void GameHistory::rewind(int steps) {
  while (last_card_.previous && last_card_.first_step >= steps) {
    last_card_ = CardHistory(*last_card_.previous);
  }
  last_card_.steps.resize(
      std::min<std::size_t>(last_card_.steps.size(), steps - last_card_.first_step));
  resume();
}

void GameHistory::watch(Observer& observer, int from_step) const {
  for (const CardHistory* card_history : card_histories()) {
    if (from_step > 0 && card_history->first_step + std::ssize(card_history->steps) <= from_step) {
      continue;
    }
    Game game = game_at(known_start(*card_history));
    Corrections old_rules;
    if (heading_->format == 1) game.old_rules.needed = &old_rules;
    StepPlayback playback(observer, *card_history, from_step);
    playback.show_notes(game.state);
    const Calendar& calendar = game.state.calendar;
    if (calendar.current == Card::none || calendar.game_over || lacks_event_on_deck(calendar)) {
      continue;
    }
    game.observer = &playback;
    HaltAtNextStep halt(game);
    const StepReplayer replayer(game, card_history->steps, halt);
    play_card(game);
    playback.show_notes(game.halted() ? halt.pending->game.state : game.state);
    if (!game.halted()) observer.entered(Phase::card_over, {}, game.state);
  }
}

GameHistory history_of(const Record& record) {
  GameHistory history(record);
  try {
    history.read(record.entries, record.path);
  } catch (const InputError& error) {
    if (record.format != 0 || !reads_as_format_1(record)) throw;
    throw InputError(fmt::format(
        "{}. If it was written for a release that allowed this, begin it with \"format 1\"",
        error.what()));
  }
  if (record.format != 1) return history;
  // Format 1 left out the defaults at the end of a finished game.
  GameHistory closed = history;
  closed.take_defaults();
  if (closed.ending() && !record.ends_open) history = closed;
  // Only a game that has needed the old rules goes on by them.
  if (history.old_rules_used().empty()) {
    Heading heading = record;
    heading.format = record_format;
    history.set_heading(heading);
  }
  for (const auto& [rule, card] : history.old_rules_used()) {
    io::log_warning(fmt::format("{}: card {} is played by the rule of format 1; now {}",
                                record.path, number_of(card), corrected_rules[rule]));
  }
  return history;
}

}  // namespace coinsim::liberty

#include "coinsim/liberty/notation/records/history.h"

#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/notation/records/draws.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/moves/duties.h"
#include "coinsim/liberty/rules/moves/step_replayer.h"

namespace coinsim::liberty {
namespace {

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

void GameHistory::set_seating(Seating seating) {
  Heading heading = *heading_;
  heading.non_players = seating.non_players;
  heading.solo = solo_rule(seating.solo, seating.non_players);
  heading_ = std::make_shared<Heading>(heading);
}

Seating GameHistory::seating_during(const CardHistory& card_history) const {
  Seating seating{heading_->non_players, heading_->solo};
  for (const CardHistory* later = &last_card_; later != &card_history;
       later = later->previous.get()) {
    seating = later->seating_before.value_or(seating);
  }
  return seating;
}

Game GameHistory::game_at(const CardHistory& card_history) const {
  const auto [non_players, solo] = seating_during(card_history);
  return seated_game(known_start(card_history), {non_players, solo_rule(solo, non_players)});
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
  Game game = game_at(last_card_);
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

void GameHistory::take(const Step& step) {
  if (const auto* on_deck = std::get_if<step::OnDeck>(&step)) return show_on_deck(on_deck->card);
  const Step due = checked(*pending_, step);
  if (const auto* turned = std::get_if<step::Turned>(&step)) return turn(turned->card, Card::none);
  last_card_.steps.push_back(due);
  resume();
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

void GameHistory::show_on_deck(Card card) {
  const Calendar calendar = known_start(last_card_).calendar;
  refuse_if_banned(calendar, card);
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

void GameHistory::rewind(int steps) {
  while (last_card_.previous && last_card_.first_step >= steps) {
    if (last_card_.seating_before) set_seating(*last_card_.seating_before);
    last_card_ = CardHistory(*last_card_.previous);
  }
  last_card_.steps.resize(
      std::min<std::size_t>(last_card_.steps.size(), steps - last_card_.first_step));
  resume();
}

}  // namespace coinsim::liberty

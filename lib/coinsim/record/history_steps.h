// Internal. How a history takes a step, and goes back.
#pragma once

#include "coinsim/record/history.h"
#include "coinsim/record/step_replayer.h"

namespace coinsim::record {

// The step as the game would tell it. Throws InputError if it is not legal now.
template <class V>
Step<V> checked(const PendingStep<V>& pending, Step<V> step) {
  if (chooser_of(step) != pending.faction()) throw InputError(what_is_due(pending));
  auto* ordered = std::get_if<Ordered<V>>(&step);
  auto* answered = std::get_if<Answered<V>>(&step);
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
  } else if (pending.faction() || pending.kind != (moves_play_on(step) ? Due::die : Due::card)) {
    throw InputError(what_is_due(pending));
  }
  return step;
}

// Keeps the new steps of a card. The players' luck starts afresh at each step, so that a non-player
// does the same whether or not the game was held on the way.
template <class V>
class StepCollector : public Observer<V> {
 public:
  StepCollector(typename V::Game& game, RandomStreams streams) : game_(game), streams_(streams) {
    reseed();
  }

  void saw_again(const Step<V>& /*step*/, const typename V::State& /*state*/) override { reseed(); }
  void saw(const Step<V>& step, const typename V::State& /*state*/) override {
    if (std::holds_alternative<Turned<V>>(step)) return;
    steps.push_back(step);
    if (moves_play_on(step)) reseed();
  }

  std::vector<Step<V>> steps;

 private:
  void reseed() {
    game_.choices.stream = RandomStreams{streams_.seed, ++streams_.game}.choices(card_);
  }

  typename V::Game& game_;
  RandomStreams streams_;
  int card_ = game_.state.calendar.cards_played();
};

template <class V>
void order_cards(typename V::State& state) {
  if (V::jumps_ahead(state.calendar.next)) std::swap(state.calendar.current, state.calendar.next);
}

template <class V>
GameHistory<V>::GameHistory(const Heading<V>& heading)
    : heading_(std::make_shared<Heading<V>>(heading)) {
  last_card_.start = heading.start;
  order_cards<V>(last_card_.start);
  resume();
}

template <class V>
void GameHistory<V>::set_heading(const Heading<V>& heading) {
  heading_ = std::make_shared<Heading<V>>(heading);
  resume();
}

template <class V>
void GameHistory<V>::set_seating(Seating<V> seating) {
  Heading<V> heading = *heading_;
  heading.non_players = seating.non_players;
  heading.solo = solo_rule(seating.solo, seating.non_players);
  heading_ = std::make_shared<Heading<V>>(heading);
}

template <class V>
Seating<V> GameHistory<V>::seating_during(const CardHistory<V>& card_history) const {
  Seating<V> seating{heading_->non_players, heading_->solo};
  for (const auto* later = &last_card_; later != &card_history; later = later->previous.get()) {
    seating = later->seating_before.value_or(seating);
  }
  return seating;
}

template <class V>
typename V::Game GameHistory<V>::game_at(const CardHistory<V>& card_history) const {
  const auto [non_players, solo] = seating_during(card_history);
  return seated_game<V>(known_start(card_history), {non_players, solo_rule(solo, non_players)});
}

template <class V>
std::vector<const CardHistory<V>*> GameHistory<V>::card_histories() const {
  std::vector<const CardHistory<V>*> all;
  for (const auto* card = &last_card_; card != nullptr; card = card->previous.get()) {
    all.push_back(card);
  }
  return {all.rbegin(), all.rend()};
}

template <class V>
std::vector<Step<V>> GameHistory<V>::steps_since(int from_step) const {
  std::vector<Step<V>> steps;
  for (const CardHistory<V>* card : card_histories()) {
    const auto skipped = std::clamp<int>(from_step - card->first_step, 0, std::ssize(card->steps));
    steps.insert(steps.end(), card->steps.begin() + skipped, card->steps.end());
  }
  return steps;
}

template <class V>
CardSteps<V> GameHistory<V>::card_steps() const {
  return {known_start(last_card_), last_card_.steps, pending_->game.non_players,
          pending_->game.solo};
}

template <class V>
void GameHistory<V>::resume() {
  play_on([](typename V::Game&, AllSeats<V>& halt) -> AllSeats<V>& { return halt; });
}

template <class V>
bool GameHistory<V>::play_on(const SeatsMaker& make_seats, std::optional<Rerun> rerun) {
  auto game = game_at(last_card_);
  const auto& calendar = game.state.calendar;
  const Card card = calendar.current;
  ending_.reset();
  if (calendar.game_over || card == Card::none || lacks_card_on_deck(calendar)) {
    const Due kind = calendar.game_over ? Due::end : card == Card::none ? Due::card : Due::on_deck;
    pending_ = std::make_shared<PendingStep<V>>(kind, game);
    if (calendar.game_over) ending_ = ending_of_finished(game);
    return true;
  }

  Corrections old_rules;
  if (heading_->has_old_rules()) game.old_rules = &old_rules;
  StepCollector<V> collector(game, {heading_->seed.value_or(0)});
  game.observer = &collector;
  HaltAtNextStep<V> halt(game);
  StepReplayer<V> replayer(game, last_card_.steps, make_seats(game, halt));
  if (rerun) replayer.rerun(last_card_.steps[rerun->opening], *rerun->player);
  const auto ending = play_card(game);
  if (!replayer.caught_up()) return false;

  last_card_.steps.insert(last_card_.steps.end(), collector.steps.begin(), collector.steps.end());
  for (const auto rule : old_rules) {
    const std::pair use(rule, card);
    if (std::ranges::count(old_rules_used_, use) == 0) old_rules_used_.push_back(use);
  }
  if (!game.halted()) ending_ = ending;
  pending_ = game.halted() ? halt.pending
                           : std::make_shared<PendingStep<V>>(ending ? Due::end : Due::card, game);
  return true;
}

template <class V>
void GameHistory<V>::take(const Step<V>& step) {
  if (const auto* on_deck = std::get_if<OnDeck<V>>(&step)) return show_on_deck(on_deck->card);
  const Step<V> due = checked(*pending_, step);
  if (const auto* turned = std::get_if<Turned<V>>(&step)) return turn(turned->card, Card::none);
  last_card_.steps.push_back(due);
  resume();
}

template <class V>
bool GameHistory<V>::at_rest() const {
  const bool round_to_come = starts_round(last_card_.start.calendar.current) &&
                             state().calendar.current != Card::none &&
                             std::ranges::none_of(last_card_.steps, is_a_choice);
  return pending_->between_turns() || round_to_come;
}

template <class V>
typename V::State GameHistory<V>::state_at_rest() const {
  return pending_->between_turns() ? state() : known_start(last_card_);
}

template <class V>
void GameHistory<V>::begin_card_history(State start, const Step<V>& first, std::string adjustment) {
  order_cards<V>(start);
  const int steps = step_count();
  auto previous = std::make_shared<const CardHistory<V>>(std::move(last_card_));
  last_card_ = {{start, {first}}, std::move(previous), steps, std::move(adjustment)};
  resume();
}

template <class V>
void GameHistory<V>::turn(Card card, Card following) {
  if (pending_->kind == Due::end) throw InputError(what_is_due(*pending_));
  State start = state();
  turn_up(start, card, following);
  begin_card_history(start, Turned<V>{card});
}

template <class V>
void GameHistory<V>::show_on_deck(Card card) {
  const auto calendar = known_start(last_card_).calendar;
  refuse_if_banned(calendar, card);
  if (calendar.next == card && could_follow(calendar, card)) return;
  if (calendar.next != Card::none || calendar.current == Card::none ||
      !could_follow(calendar, card)) {
    throw InputError(fmt::format("2.3.7: card {} cannot be on deck", index(card)));
  }
  last_card_.steps.emplace_back(OnDeck<V>{card});
  resume();
}

template <class V>
void GameHistory<V>::forget_on_deck() {
  const bool needs_it = needs_card_on_deck(last_card_.start.calendar);
  if (!last_card_.previous || !last_card_.adjustment.empty() || needs_it) return;
  last_card_.start.calendar.next = Card::none;
  std::erase_if(last_card_.steps,
                [](const Step<V>& step) { return std::holds_alternative<OnDeck<V>>(step); });
  resume();
}

template <class V>
void GameHistory<V>::rewind(int steps) {
  while (last_card_.previous && last_card_.first_step >= steps) {
    if (last_card_.seating_before) set_seating(*last_card_.seating_before);
    last_card_ = CardHistory<V>(*last_card_.previous);
  }
  last_card_.steps.resize(
      std::min<std::size_t>(last_card_.steps.size(), steps - last_card_.first_step));
  resume();
}

}  // namespace coinsim::record

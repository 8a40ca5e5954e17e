// Internal. Where a game at the table stops for its people, and how far `undo` goes back.
//
// In some games a card of a faction's own, such as a Brilliant Stroke, is on offer at the start of
// most cards. Rather than ask each time, the table declines it, and lets its owner take it up until
// a person has given an order.
#pragma once

#include "coinsim/record/automatic.h"
#include "coinsim/record/move.h"

namespace coinsim::dialogue {

using namespace record;

// Whether a person would have given this step.
template <class V>
bool is_typed(const Heading<V>& heading, const Step<V>& step) {
  if (const auto faction = chooser_of(step)) {
    return is_a_choice(step) && !player_of(heading, *faction);
  }
  if (std::holds_alternative<Rolled>(step)) return !heading.rolls_dice;
  if (std::holds_alternative<Reasoned>(step)) return false;
  return std::holds_alternative<Adjusted>(step) || !heading.deals_cards;
}

// The step that a record means by saying nothing, if there is one.
template <class V>
std::optional<Step<V>> default_step(const PendingStep<V>& pending) {
  if (pending.action && pending.action->allows({V::Verb::done})) {
    return Ordered<V>{pending.action->faction, {V::Verb::done}};
  }
  if (!pending.question || !pending.question->usual) return std::nullopt;
  return Answered<V>{pending.question->faction, pending.question->topic, *pending.question->usual};
}

template <class V>
bool at_offer(const PendingStep<V>& pending) {
  return pending.question && pending.between_turns();
}

template <class V>
bool offer_is_open(const PendingStep<V>& pending) {
  return open_answers(pending.game, *pending.question).has(Answer::yes);
}

template <class V>
bool on_same_card(const GameHistory<V>& one, const GameHistory<V>& other) {
  return one.state().calendar.cards_played() == other.state().calendar.cards_played();
}

// Declines the offers to the people on this card, and lets the game run on.
template <class V>
void decline_offers(GameHistory<V>& history) {
  for (const auto start = history; at_offer(history.pending()) && on_same_card(history, start);) {
    history.take(*default_step(history.pending()));
    run_on(history);
  }
}

// The game at each offer that a person has declined on this card and could still take up.
template <class V>
std::vector<GameHistory<V>> declined_offers(const GameHistory<V>& history) {
  std::vector<GameHistory<V>> offers;
  const CardHistory<V>& card = history.last_card();
  for (int at = 0; at < std::ssize(card.steps); ++at) {
    if (!is_typed(history.heading(), card.steps[at])) continue;
    if (std::holds_alternative<Ordered<V>>(card.steps[at])) return {};
    const auto* answered = std::get_if<Answered<V>>(&card.steps[at]);
    if (answered == nullptr || !V::pre_empts(answered->topic)) continue;
    if (answered->answer == Answer::yes) return {};
    GameHistory<V> then = history;
    then.rewind(card.first_step + at);
    if (at_offer(then.pending()) && offer_is_open(then.pending())) offers.push_back(then);
  }
  return offers;
}

// The same, while the 1st Eligible faction has yet to give an order.
template <class V>
std::vector<GameHistory<V>> offers_before_first_turn(const GameHistory<V>& history) {
  const bool is_first = history.pending().action && history.pending().between_turns() &&
                        history.state().sequence == history.last_card().start.sequence;
  return is_first ? declined_offers(history) : std::vector<GameHistory<V>>{};
}

// Whether the order, which is legal now, costs Resources and changes nothing else.
template <class V>
bool only_spends(const GameHistory<V>& history, const Ordered<V>& order) {
  if (!V::Table::could_be_idle(order.order)) return false;
  GameHistory<V> after = history;
  after.take(order);
  if (after.pending().kind == Due::die || after.pending().question) return false;
  auto refunded = after.state();
  const auto had = history.state().resources[order.faction];
  return std::exchange(refunded.resources[order.faction], had) < had &&
         changes(history.state(), refunded).empty();
}

// Runs on to the next thing worth asking. An offer is that only if its card would be over, and the
// next dealt, before anyone could speak.
template <class V>
void run_to_prompt(GameHistory<V>& history) {
  for (;;) {
    run_on(history);
    const PendingStep<V>& pending = history.pending();
    const bool can_only_end = pending.action && pending.action->allows({V::Verb::done}) &&
                              V::Table::ends_unasked(*pending.action) &&
                              legal_moves(history).size() == 1;
    if (can_only_end || (at_offer(pending) && !offer_is_open(pending))) {
      history.take(*default_step(pending));
      continue;
    }
    if (!at_offer(pending)) return;
    GameHistory<V> declined = history;
    decline_offers(declined);
    if (history.heading().deals_cards && !on_same_card(declined, history)) return;
    history = declined;
  }
}

// The game before the last step that a person gave.
template <class V>
std::optional<GameHistory<V>> before_last_typed(const GameHistory<V>& history) {
  const std::vector<Step<V>> steps = history.steps_since(0);
  for (int at = std::ssize(steps) - 1; at >= 0; --at) {
    if (!is_typed(history.heading(), steps[at])) continue;
    GameHistory<V> then = history;
    then.rewind(at);
    // A record does not say whether the card was seen on deck, so it too may have been a slip.
    if (std::holds_alternative<Turned<V>>(steps[at])) then.forget_on_deck();
    run_to_prompt(then);
    if (then.step_count() <= at) return then;
  }
  return std::nullopt;
}

}  // namespace coinsim::dialogue

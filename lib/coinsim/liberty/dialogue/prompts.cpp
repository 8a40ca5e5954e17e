#include "coinsim/liberty/dialogue/prompts.h"

#include "coinsim/liberty/notation/words/changes.h"
#include "coinsim/liberty/rules/moves/duties.h"
#include "coinsim/liberty/session/automatic.h"
#include "coinsim/liberty/session/move.h"

namespace coinsim::liberty {
namespace {

bool on_same_card(const GameHistory& one, const GameHistory& other) {
  return one.state().calendar.cards_played() == other.state().calendar.cards_played();
}

bool offer_is_open(const PendingStep& pending) {
  return open_answers(pending.game, *pending.question).has(Answer::yes);
}

bool turn_can_only_end(const GameHistory& history) {
  const auto& action = history.pending().action;
  return action && action->terms.kind != Terms::Kind::granted && action->allows({Verb::done}) &&
         legal_moves(history).size() == 1;
}

}  // namespace

bool is_person(const Heading& heading, Faction faction) { return !player_of(heading, faction); }

bool is_typed(const Heading& heading, const Step& step) {
  if (const auto faction = chooser_of(step)) {
    return is_a_choice(step) && is_person(heading, *faction);
  }
  if (std::holds_alternative<step::Rolled>(step)) return !heading.rolls_dice;
  if (std::holds_alternative<step::Reasoned>(step)) return false;
  return std::holds_alternative<step::Adjusted>(step) || !heading.deals_cards;
}

std::vector<Step> steps_since(const GameHistory& history, int from_step) {
  std::vector<Step> steps;
  for (const CardHistory* card_history : history.card_histories()) {
    const auto skipped =
        std::clamp<int>(from_step - card_history->first_step, 0, std::ssize(card_history->steps));
    steps.insert(steps.end(), card_history->steps.begin() + skipped, card_history->steps.end());
  }
  return steps;
}

bool at_offer(const PendingStep& pending) { return pending.question && pending.between_turns(); }

void decline_offers(GameHistory& history) {
  for (const GameHistory start = history;
       at_offer(history.pending()) && on_same_card(history, start);) {
    history.take(*default_step(history.pending()));
    run_on(history);
  }
}

std::vector<GameHistory> declined_offers(const GameHistory& history) {
  std::vector<GameHistory> offers;
  const CardHistory& card_history = history.last_card();
  for (int at = 0; at < std::ssize(card_history.steps); ++at) {
    if (!is_typed(history.heading(), card_history.steps[at])) continue;
    if (std::holds_alternative<step::Ordered>(card_history.steps[at])) return {};
    const auto* answered = std::get_if<step::Answered>(&card_history.steps[at]);
    if (answered == nullptr || !pre_empts(answered->topic)) continue;
    if (answered->answer == Answer::yes) return {};
    GameHistory then = history;
    then.rewind(card_history.first_step + at);
    if (at_offer(then.pending()) && offer_is_open(then.pending())) offers.push_back(then);
  }
  return offers;
}

std::vector<GameHistory> offers_before_first_turn(const GameHistory& history) {
  const bool is_first = history.pending().action && history.pending().between_turns() &&
                        history.state().sequence == history.last_card().start.sequence;
  return is_first ? declined_offers(history) : std::vector<GameHistory>{};
}

std::optional<Step> default_step(const PendingStep& pending) {
  if (pending.action && pending.action->allows({Verb::done})) {
    return step::Ordered{pending.action->faction, {Verb::done}};
  }
  if (!pending.question || !pending.question->usual) return std::nullopt;
  return step::Answered{pending.question->faction, pending.question->topic,
                        *pending.question->usual};
}

bool only_spends(const GameHistory& history, const Step& order) {
  GameHistory after = history;
  after.take(order);
  if (after.pending().kind == PendingStep::Kind::die || after.pending().question) return false;
  const Faction faction = chooser_of(order).value();
  State refunded = after.state();
  const auto left = std::exchange(refunded.resources[faction], history.state().resources[faction]);
  return left < refunded.resources[faction] && changes(history.state(), refunded).empty();
}

void run_to_prompt(GameHistory& history) {
  for (;;) {
    run_on(history);
    if (turn_can_only_end(history) ||
        (at_offer(history.pending()) && !offer_is_open(history.pending()))) {
      history.take(*default_step(history.pending()));
      continue;
    }
    if (!at_offer(history.pending())) return;
    GameHistory declined = history;
    decline_offers(declined);
    if (history.heading().deals_cards && !on_same_card(declined, history)) return;
    history = declined;
  }
}

std::optional<GameHistory> before_last_typed(const GameHistory& history) {
  const std::vector<Step> steps = steps_since(history, 0);
  for (int at = std::ssize(steps) - 1; at >= 0; --at) {
    if (!is_typed(history.heading(), steps[at])) continue;
    GameHistory then = history;
    then.rewind(at);
    // A record does not say whether the card was seen on deck, so it too may have been a slip.
    if (std::holds_alternative<step::Turned>(steps[at])) then.forget_on_deck();
    run_to_prompt(then);
    if (then.step_count() <= at) return then;
  }
  return std::nullopt;
}

}  // namespace coinsim::liberty

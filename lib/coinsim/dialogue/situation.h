// Internal. What a game waits for, put as a question to the people at the table.
#pragma once

#include "coinsim/dialogue/prompts.h"
#include "coinsim/record/recorder.h"
#include "coinsim/text/format.h"

namespace coinsim::dialogue {

// A line or two; at the end of the game, who has won.
template <class V>
std::string situation(const GameHistory<V>& history) {
  const PendingStep<V>& pending = history.pending();
  const auto& state = history.state();
  switch (pending.kind) {
    case Due::end:
      return fmt::format("The game is over. {}\n{}\n", announcement(*history.ending()),
                         V::Table::final_score(history));
    case Due::die: return V::Table::dice_text(history);
    case Due::on_deck: return V::Table::on_deck_question;
    case Due::card:
      if (state.calendar.next == V::Card::none) {
        return "Which card is played, and which is on deck? Type their numbers or titles.\n";
      }
      return fmt::format("Card {} is next. Which card is now on deck?\n",
                         card_name(state.calendar.next));
    default: break;
  }
  const auto faction = *pending.faction();
  if (at_offer(pending)) {
    return fmt::format("The {} may pre-empt this card. Enter goes on.\n", title(faction));
  }
  return text::wrap(
      fmt::format(
          "{} ({}): {}", title(faction), text::counted(state.resources[faction], "Resource"),
          pending.action ? V::Table::what_is_allowed(history) : V::Table::question_text(history)),
      0);
}

// Who plays, and who deals and rolls.
template <class V>
std::string seats_text(const Heading<V>& heading) {
  std::vector<std::string> seats;
  bool has_person = false;
  for (const auto faction : V::seats) {
    const auto player = player_of(heading, faction);
    has_person |= !player;
    seats.push_back(fmt::format("{} {}", title(faction), player ? name(*player) : "human"));
  }
  return fmt::format(
      "{}.{}\n{}, and {}.{}\nType help for the commands.\n", text::join(seats),
      has_person
          ? ""
          : fmt::format("\nNo faction is yours. To take one, quit, and resume with an option "
                        "such as --{} human.",
                        name(V::seats.front())),
      heading.deals_cards ? "The program deals the cards" : "You turn the cards",
      heading.rolls_dice ? "the program rolls the dice" : "you roll the dice",
      heading.solo == V::Solo::no ? "" : fmt::format(" {} applies.", V::solo_rule_name));
}

// Every step so far.
template <class V>
std::string history_text(const GameHistory<V>& history) {
  std::string lines;
  for (const CardHistory<V>* card : history.card_histories()) {
    if (!card->adjustment.empty()) lines += fmt::format("adjust {}\n", card->adjustment);
    lines += steps_text(card->steps);
  }
  return lines.empty() ? "Nothing has been played yet.\n" : lines;
}

// The offers that could still be taken up. Between cards there is no menu to carry them.
template <class V>
std::string offers_text(const GameHistory<V>& history) {
  std::string lines;
  for (const GameHistory<V>& offer : declined_offers(history)) {
    const auto& question = *offer.pending().question;
    lines += fmt::format("(\"{}: {}\" would still pre-empt that card.)\n", name(question.faction),
                         word_for(question.topic));
  }
  return lines;
}

// "british> ", "card> " or "dice> "
template <class V>
std::string prompt_for(const PendingStep<V>& pending) {
  if (const auto faction = pending.faction()) return fmt::format("{}> ", name(*faction));
  if (pending.kind == Due::end) return "> ";
  return pending.kind == Due::die ? "dice> " : "card> ";
}

// The changes from one board to another, each on an indented line.
std::string change_lines(const auto& before, const auto& after) {
  std::string lines;
  for (const std::string& change : changes(before, after)) lines += fmt::format("  {}\n", change);
  return lines;
}

// What has happened since the earlier moment, or has been taken back since the later.
template <class V>
std::string moves_since(const GameHistory<V>& since, const GameHistory<V>& history) {
  return since.step_count() < history.step_count() ? V::Table::narrate(since, history)
                                                   : change_lines(since.state(), history.state());
}

}  // namespace coinsim::dialogue

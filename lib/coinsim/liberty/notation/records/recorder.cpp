#include "coinsim/liberty/notation/records/recorder.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "coinsim/liberty/names.h"
#include "coinsim/liberty/position.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

bool same_question(const step::Answered& answered, const Step* other) {
  const auto* next = std::get_if<step::Answered>(other);
  return next != nullptr && next->faction == answered.faction &&
         word_for(next->topic) == word_for(answered.topic);
}

// Whether a reader would supply this step itself, given the next that is written.
bool goes_without_saying(const Step& step, const Step* next) {
  if (const auto* answered = std::get_if<step::Answered>(&step)) {
    return answered->usual && !same_question(*answered, next);
  }
  const auto* ordered = std::get_if<step::Ordered>(&step);
  const auto* following = std::get_if<step::Ordered>(next);
  return ordered != nullptr && ordered->order.verb == Verb::done &&
         (following == nullptr || following->faction != ordered->faction);
}

std::vector<const Step*> worth_writing(std::span<const Step> steps, Wording wording) {
  std::vector<const Step*> kept;
  const Step* next = nullptr;
  bool open_ended = wording.spells_out_end;
  for (std::size_t left = steps.size(); left > 0; --left) {
    const Step* step = &steps[left - 1];
    if (std::holds_alternative<step::Reasoned>(*step)) {
      if (wording.reasons) kept.push_back(step);
    } else if (moves_play_on(*step) || std::holds_alternative<step::Turned>(*step)) {
      // A Leader's move does not show that the orders before it have ended.
      const auto* answered = std::get_if<step::Answered>(step);
      const bool moves_leader =
          answered != nullptr && word_for(answered->topic) == word_for(Topic::follow);
      // A Leader who stayed before the last order could be asked about after it.
      const bool is_end =
          is_a_choice(*step) && ((wording.ends_record && moves_leader) ||
                                 (open_ended && (next == nullptr || answered == nullptr)));
      open_ended = open_ended && (moves_leader || !is_a_choice(*step));
      if (is_end || !goes_without_saying(*step, next)) kept.push_back(next = step);
    }
  }
  return {kept.rbegin(), kept.rend()};
}

// Puts the step on a line of its own, or carries on that of the one before.
void add_step(const Step& step, const Step* previous, Wording wording, std::vector<Cited>& lines) {
  const auto* answered = std::get_if<step::Answered>(&step);
  const auto* rolled = std::get_if<step::Rolled>(&step);
  if (const auto* turned = std::get_if<step::Turned>(&step)) {
    if (!lines.empty()) lines.emplace_back();
    lines.push_back({.words = fmt::format("{}  # {}", step_text(step), title(turned->card))});
  } else if (const auto* reasoned = std::get_if<step::Reasoned>(&step)) {
    lines.push_back(reason_of(*reasoned));
  } else if (answered != nullptr && same_question(*answered, previous) &&
             answered->topic < Topic::ally) {
    lines.back().words += ' ' + answer_text(answered->topic, answered->answer);
  } else if (rolled != nullptr && std::get_if<step::Rolled>(previous) != nullptr) {
    lines.back().words += fmt::format(" {}", rolled->pips);
  } else {
    const bool goes_on = previous != nullptr && chooser_of(*previous) == chooser_of(step);
    lines.push_back(
        {.words = goes_on && !wording.repeats_faction ? bare_step_text(step) : step_text(step)});
  }
}

std::string position_heading(const State& start) {
  static const std::array<std::pair<const char*, State>, 3> printed{
      {{"1775", load_position("1775")},
       {"1776", load_position("1776")},
       {"1778", load_position("1778")}}};
  for (const auto& [year, state] : printed) {
    if (start == state) return fmt::format("position {}\n", year);
  }
  return fmt::format("position {{\n{}}}\n", position_text(start));
}

std::string heading_text(const Heading& heading) {
  std::string text = fmt::format("format {}\n{}", heading.format == 1 ? 1 : record_format,
                                 position_heading(heading.start));
  if (heading.non_players) {
    text += fmt::format("non-players {}\n", fmt::join(names_of(heading.non_players), " "));
  }
  if (heading.solo != Solo::no) text += heading.solo == Solo::hard ? "solo hard\n" : "solo yes\n";
  for (const Faction faction : all_factions) {
    const auto player = heading.players[faction];
    if (player || heading.by_hand.has(faction)) {
      text += fmt::format("plays {} {}\n", name(faction), player ? name(*player) : "human");
    }
  }
  if (heading.seed) text += fmt::format("seed {}\n", *heading.seed);
  if (heading.deals_cards || heading.rolls_dice) {
    text += fmt::format("dealt{}{}\n", heading.deals_cards ? " cards" : "",
                        heading.rolls_dice ? " dice" : "");
  }
  return heading.ends_open ? text + "ends open\n" : text;
}

std::string next_line(Card on_deck) {
  return on_deck == Card::none ? "" : fmt::format("next {}\n", number_of(on_deck));
}

}  // namespace

std::vector<Cited> step_lines(std::span<const Step> steps, Wording wording) {
  std::vector<Cited> lines;
  for (const Step* previous = nullptr; const Step* step : worth_writing(steps, wording)) {
    add_step(*step, std::exchange(previous, step), wording, lines);
  }
  return lines;
}

std::string lines_text(std::span<const Cited> lines) {
  std::string text;
  for (const Cited& line : lines) {
    text += (line.rule.empty() ? line.words : "  # " + line.text()) + '\n';
  }
  return text;
}

std::string steps_text(std::span<const Step> steps, Wording wording) {
  return lines_text(step_lines(steps, wording));
}

std::string steps_line(std::span<const Step> steps, Wording wording) {
  const std::string lines = steps_text(steps, wording);
  return fmt::format("{}", fmt::join(text::split(text::trim(lines), "\n"), "; "));
}

std::string record_text(const GameHistory& history) {
  Heading heading = history.heading();
  heading.ends_open = !history.at_rest() || history.pending().question;
  const std::vector<const CardHistory*> card_histories = history.card_histories();
  const Seating at_first = history.seating_during(*card_histories.front());
  heading.non_players = at_first.non_players;
  heading.solo = at_first.solo;
  std::string text = heading_text(heading);
  for (std::size_t at = 0; at < card_histories.size(); ++at) {
    const CardHistory& card_history = *card_histories[at];
    const bool card_follows =
        at + 1 < card_histories.size() && card_histories[at + 1]->adjustment.empty();
    if (!card_history.adjustment.empty()) {
      text += fmt::format("adjust {}\n", card_history.adjustment);
    } else if (!card_history.steps.empty()) {
      text += '\n';
    }
    text += steps_text(card_history.steps,
                       {.spells_out_end = !card_follows, .ends_record = !card_follows});
    // A later card names the one on deck, unless the position is adjusted first.
    const Card on_deck = known_start(card_history).calendar.next;
    const bool is_news = card_history.start.calendar.current != Card::none &&
                         (at > 0 || on_deck != card_history.start.calendar.next);
    if (!card_follows && is_news &&
        (card_history.adjustment.empty() || on_deck != card_history.start.calendar.next)) {
      text += next_line(on_deck);
    }
  }
  return text;
}

void Recorder::saw(const Step& step, const State& state) {
  steps_.push_back(step);
  on_deck_ = state.calendar.next;
}

std::string Recorder::record(const Heading& heading) const {
  return heading_text(heading) + '\n' + steps_text(steps_, {.spells_out_end = true}) +
         next_line(on_deck_);
}

}  // namespace coinsim::liberty

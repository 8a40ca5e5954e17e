// Internal. Writing steps and whole games in record notation.
#pragma once

#include <fmt/ranges.h>

#include "coinsim/record/history.h"

namespace coinsim::record {

struct Wording {
  bool reasons = false;         // the flowchart's boxes, as comments
  bool spells_out_end = false;  // the last choice is written even if it is the default
  bool repeats_faction = true;  // before each of its steps, and not only the first of a run
  bool ends_record = false;     // and so is any that a reader would otherwise take to be open
};

template <class V>
bool same_question(const Answered<V>& answered, const Step<V>* other) {
  const auto* next = std::get_if<Answered<V>>(other);
  return next != nullptr && next->faction == answered.faction &&
         word_for(next->topic) == word_for(answered.topic);
}

// Whether a reader would supply this step itself, given the next that is written.
template <class V>
bool goes_without_saying(const Step<V>& step, const Step<V>* next) {
  if (const auto* answered = std::get_if<Answered<V>>(&step)) {
    return answered->usual && !same_question(*answered, next);
  }
  const auto* ordered = std::get_if<Ordered<V>>(&step);
  const auto* following = std::get_if<Ordered<V>>(next);
  return ordered != nullptr && ordered->order.verb == V::Verb::done &&
         (following == nullptr || following->faction != ordered->faction);
}

template <class V>
std::vector<const Step<V>*> worth_writing(const std::vector<Step<V>>& steps, Wording wording) {
  std::vector<const Step<V>*> kept;
  const Step<V>* next = nullptr;
  bool open_ended = wording.spells_out_end;
  for (std::size_t left = steps.size(); left > 0; --left) {
    const Step<V>* step = &steps[left - 1];
    if (std::holds_alternative<Reasoned>(*step)) {
      if (wording.reasons) kept.push_back(step);
    } else if (moves_play_on(*step) || std::holds_alternative<Turned<V>>(*step)) {
      // Such an answer does not show that the orders before it have ended.
      const auto* answered = std::get_if<Answered<V>>(step);
      const bool waited = answered != nullptr && V::may_wait(answered->topic);
      // One that was given before the last order could be asked for again after it.
      const bool is_end =
          is_a_choice(*step) && ((wording.ends_record && waited) ||
                                 (open_ended && (next == nullptr || answered == nullptr)));
      open_ended = open_ended && (waited || !is_a_choice(*step));
      if (is_end || !goes_without_saying(*step, next)) kept.push_back(next = step);
    }
  }
  return {kept.rbegin(), kept.rend()};
}

// Puts the step on a line of its own, or carries on that of the one before.
template <class V>
void add_step(const Step<V>& step, const Step<V>* previous, Wording wording,
              std::vector<Cited>& lines) {
  const auto* answered = std::get_if<Answered<V>>(&step);
  const auto* rolled = std::get_if<Rolled>(&step);
  if (const auto* turned = std::get_if<Turned<V>>(&step)) {
    if (!lines.empty()) lines.emplace_back();
    lines.push_back({.words = fmt::format("{}  # {}", step_text(step), title(turned->card))});
  } else if (const auto* reasoned = std::get_if<Reasoned>(&step)) {
    lines.push_back(reason_of(*reasoned));
  } else if (answered != nullptr && same_question(*answered, previous) &&
             !is_yes_no(answered->topic)) {
    lines.back().words += ' ' + answer_text(answered->topic, answered->answer);
  } else if (rolled != nullptr && std::get_if<Rolled>(previous) != nullptr) {
    lines.back().words += fmt::format(" {}", rolled->pips);
  } else {
    const bool goes_on = previous != nullptr && chooser_of(*previous) == chooser_of(step);
    lines.push_back(
        {.words = goes_on && !wording.repeats_faction ? bare_step_text(step) : step_text(step)});
  }
}

// One step a line, less those that go without saying. Only a flowchart's box has a rule.
template <class V>
std::vector<Cited> step_lines(const std::vector<Step<V>>& steps, Wording wording) {
  std::vector<Cited> lines;
  for (const Step<V>* previous = nullptr; const Step<V>* step : worth_writing(steps, wording)) {
    add_step(*step, std::exchange(previous, step), wording, lines);
  }
  return lines;
}

// A line with a rule becomes a comment.
inline std::string lines_text(std::span<const Cited> lines) {
  std::string text;
  for (const Cited& line : lines) {
    text += (line.rule.empty() ? line.words : "  # " + line.text()) + '\n';
  }
  return text;
}

template <class V>
std::string steps_text(const std::vector<Step<V>>& steps, Wording wording = {}) {
  return lines_text(step_lines(steps, wording));
}

// The same on one line, with semicolons.
template <class V>
std::string steps_line(const std::vector<Step<V>>& steps, Wording wording = {}) {
  const std::string lines = steps_text(steps, wording);
  return fmt::format("{}", fmt::join(text::split(text::trim(lines), "\n"), "; "));
}

template <class V>
std::string position_heading(const typename V::State& start) {
  static const auto printed = [] {
    std::vector<typename V::State> states(V::scenarios.size());
    std::ranges::transform(V::scenarios, states.begin(),
                           [](auto name) { return V::Notation::load(std::string(name)); });
    return states;
  }();
  const auto found = std::ranges::find(printed, start);
  return found != printed.end()
             ? fmt::format("position {}\n", V::scenarios[found - printed.begin()])
             : fmt::format("position {{\n{}}}\n", position_text(start));
}

template <class V>
std::string heading_text(const Heading<V>& heading) {
  std::string text = V::game_word.empty() ? "" : fmt::format("game {}\n", V::game_word);
  text += fmt::format("format {}\n{}", heading.has_old_rules() ? heading.format : V::record_format,
                      position_heading<V>(heading.start));
  if (heading.non_players) {
    text += fmt::format("non-players {}\n", fmt::join(text::names_of(heading.non_players), " "));
  }
  if (heading.solo != V::Solo::no) text += fmt::format("solo {}\n", text::name(heading.solo));
  for (const auto faction : V::seats) {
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

std::string next_line(auto on_deck) {
  return on_deck == decltype(on_deck)::none ? "" : fmt::format("next {}\n", index(on_deck));
}

// A whole .game file, which needs no other.
template <class V>
std::string record_text(const GameHistory<V>& history) {
  Heading<V> heading = history.heading();
  heading.ends_open = !history.at_rest() || history.pending().question;
  const std::vector<const CardHistory<V>*> cards = history.card_histories();
  const Seating<V> at_first = history.seating_during(*cards.front());
  heading.non_players = at_first.non_players;
  heading.solo = at_first.solo;

  std::string text = heading_text(heading);
  for (std::size_t at = 0; at < cards.size(); ++at) {
    const CardHistory<V>& card = *cards[at];
    const bool card_follows = at + 1 < cards.size() && cards[at + 1]->adjustment.empty();
    if (!card.adjustment.empty()) {
      text += fmt::format("adjust {}\n", card.adjustment);
    } else if (!card.steps.empty()) {
      text += '\n';
    }
    // A later card names the one on deck, unless the position is adjusted first. But where no card
    // is turned first, the steps cannot wait for it.
    const auto& at_start = card.start.calendar;
    const auto on_deck = known_start(card).calendar.next;
    const bool comes_first = at == 0 && lacks_card_on_deck(at_start);
    const bool is_news = on_deck != at_start.next || (at > 0 && card.adjustment.empty());
    if (comes_first) text += next_line(on_deck);
    text += steps_text(card.steps, {.spells_out_end = !card_follows, .ends_record = !card_follows});
    if (!comes_first && !card_follows && is_news && at_start.current != V::Card::none) {
      text += next_line(on_deck);
    }
  }
  return text;
}

// Watches a game, and writes it down.
template <class V>
class Recorder : public Observer<V> {
 public:
  void saw(const Step<V>& step, const typename V::State& state) override {
    steps_.push_back(step);
    on_deck_ = state.calendar.next;
    if (steps_.size() == 1) first_on_deck_ = on_deck_;
  }

  const std::vector<Step<V>>& steps() const { return steps_; }
  std::string record(const Heading<V>& heading) const {
    return heading_text(heading) + '\n' +
           (lacks_card_on_deck(heading.start.calendar) ? next_line(first_on_deck_) : "") +
           steps_text(steps_, {.spells_out_end = true}) + next_line(on_deck_);
  }

 private:
  std::vector<Step<V>> steps_;
  typename V::Card first_on_deck_{};
  typename V::Card on_deck_{};
};

}  // namespace coinsim::record

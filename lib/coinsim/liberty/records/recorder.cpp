#include <fmt/format.h>

#include "coinsim/liberty/board/cards.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/position.h"
#include "coinsim/liberty/records/record.h"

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

std::vector<const Step*> worth_writing(const std::vector<Step>& steps, Recorder::Reasons reasons) {
  std::vector<const Step*> kept;
  const Step* next = nullptr;
  for (std::size_t left = steps.size(); left > 0; --left) {
    const Step* step = &steps[left - 1];
    if (std::holds_alternative<step::Reasoned>(*step)) {
      if (reasons == Recorder::Reasons::as_comments) kept.push_back(step);
    } else if (!goes_without_saying(*step, next)) {
      kept.push_back(next = step);
    }
  }
  return {kept.rbegin(), kept.rend()};
}

// Starts a line, or carries on the one before.
struct Scribe {
  const Step* previous;

  std::string operator()(const step::Turned& turned) const {
    return fmt::format("\n\ncard {}  # {}", number_of(turned.card), title(turned.card));
  }
  std::string operator()(const step::Ordered& ordered) const {
    return fmt::format("\n{}: {}", name(ordered.faction), order_text(ordered.order));
  }
  std::string operator()(const step::Answered& answered) const {
    const std::string answer = answer_text(answered.topic, answered.answer);
    if (same_question(answered, previous) && answered.topic < Topic::ally) return ' ' + answer;
    return fmt::format("\n{}: {} {}", name(answered.faction), word_for(answered.topic), answer);
  }
  std::string operator()(const step::Rolled& rolled) const {
    return fmt::format("{} {}", std::get_if<step::Rolled>(previous) != nullptr ? "" : "\ndice",
                       rolled.pips);
  }
  std::string operator()(const step::Reasoned& reasoned) const {
    if (reasoned.roll == 0) return fmt::format("\n  # {}", reasoned.box);
    return fmt::format("\n  # {} [rolled {}]", reasoned.box, reasoned.roll);
  }
};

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

}  // namespace

void Recorder::saw(const Step& step, const State& state) {
  steps_.push_back(step);
  on_deck_ = state.calendar.next;
}

std::string Recorder::steps(Reasons reasons) const {
  std::string text;
  const Step* previous = nullptr;
  for (const Step* step : worth_writing(steps_, reasons)) {
    text += std::visit(Scribe{std::exchange(previous, step)}, *step);
  }
  return text.empty() ? text : text.substr(text.find_first_not_of('\n')) + '\n';
}

std::string Recorder::record(const State& start, FactionSet non_players, Solo solo) const {
  std::string text = fmt::format("format {}\n{}", record_format, position_heading(start));
  if (non_players) text += fmt::format("non-players {}\n", fmt::join(names_of(non_players), " "));
  if (solo != Solo::no) text += solo == Solo::hard ? "solo hard\n" : "solo yes\n";
  text += '\n' + steps();
  return on_deck_ == Card::none ? text : text + fmt::format("\nnext {}\n", number_of(on_deck_));
}

}  // namespace coinsim::liberty

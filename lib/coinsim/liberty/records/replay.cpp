#include "coinsim/liberty/records/replay.h"

#include <fmt/core.h>

#include "coinsim/liberty/names.h"

namespace coinsim::liberty {
namespace {

// Notes each card, with each faction's Commands, Special Activities and Events.
class Summary : public Observer {
 public:
  explicit Summary(std::vector<Replay::Played>& cards) : cards_(cards) {}

  void saw(const Step& step, const State& state) override {
    if (std::holds_alternative<step::Turned>(step) || (moves_play_on(step) && cards_.empty())) {
      const Card card = state.calendar.current;
      cards_.push_back({card, state, is_winter_quarters(card) ? "Winter Quarters" : ""});
      speaker_.reset();
    }
    if (is_winter_quarters(state.calendar.current)) return;
    if (const auto* ordered = std::get_if<step::Ordered>(&step);
        ordered != nullptr && ordered->order.verb < Verb::then) {
      add(ordered->faction, word_for(activity_of(ordered->order.verb, ordered->faction)));
    } else if (const auto* answered = std::get_if<step::Answered>(&step)) {
      if (pre_empts(answered->topic) && answered->answer == Answer::yes) {
        add(answered->faction, word_for(answered->topic));
      }
    }
  }
  void entered(Phase phase, std::optional<Faction> /*faction*/, const State& state) override {
    if (phase == Phase::victory_check && cards_.empty()) {
      cards_.push_back({state.calendar.current, state, "Winter Quarters"});
    }
    if (phase == Phase::card_over && !cards_.empty()) cards_.back().after = state;
  }

 private:
  void add(Faction faction, std::string_view word) {
    std::string& text = cards_.back().summary;
    if (faction != speaker_) {
      text += fmt::format("{}{} {}", text.empty() ? "" : "; ", title(faction), word);
    } else if (word != word_) {
      text += fmt::format(", {}", word);
    }
    speaker_ = faction;
    word_ = word;
  }

  std::vector<Replay::Played>& cards_;
  std::optional<Faction> speaker_;
  std::string_view word_;
};

}  // namespace

Course close(const Course& open) {
  const Heading& heading = open.heading();
  // Only a person leaves out the Strokes that were kept, and a program's record has its seed.
  const bool skips_strokes = open.stop().between_turns() && !heading.seed;
  if (heading.ends_open || (open.at_rest() && !skips_strokes)) return open;
  Course closed = open;
  closed.take_defaults();
  return closed;
}

Replay replay(const Record& record) {
  const Course course = close(course_of(record));
  const Stop::Kind waits_for = course.stop().kind;
  Replay result{
      .end = course.at_rest() ? course.state_at_rest() : course.state(),
      .ending = course.ending(),
      .due = course.ending() || waits_for == Stop::Kind::card ? "" : what_is_due(course.stop()),
      .at_rest = course.at_rest() && waits_for != Stop::Kind::on_deck};
  Summary summary(result.cards);
  course.watch(summary);
  if (!result.cards.empty() && result.cards.back().card == result.end.calendar.current) {
    result.cards.back().after = result.end;
    if (is_winter_quarters(result.end.calendar.current) && course.at_rest() && !result.ending) {
      result.cards.pop_back();
    }
  }
  return result;
}

}  // namespace coinsim::liberty

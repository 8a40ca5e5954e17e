#include "coinsim/liberty/notation/records/replay.h"

#include <fmt/format.h>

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

GameHistory close(const GameHistory& open) {
  const Heading& heading = open.heading();
  // Only a person leaves out the Strokes that were kept, and a program's record has its seed.
  const bool skips_strokes = open.pending().between_turns() && !heading.seed;
  if (heading.ends_open || (open.at_rest() && !skips_strokes)) return open;
  GameHistory closed = open;
  closed.take_defaults();
  return closed;
}

Replay replay(const Record& record) {
  const GameHistory history = close(history_of(record));
  const PendingStep::Kind waits_for = history.pending().kind;
  Replay result{.end = history.at_rest() ? history.state_at_rest() : history.state(),
                .ending = history.ending(),
                .due = history.ending() || waits_for == PendingStep::Kind::card
                           ? ""
                           : what_is_due(history.pending()),
                .at_rest = history.at_rest() && waits_for != PendingStep::Kind::on_deck};
  Summary summary(result.cards);
  history.watch(summary);
  if (!result.cards.empty() && result.cards.back().card == result.end.calendar.current) {
    result.cards.back().after = result.end;
    if (is_winter_quarters(result.end.calendar.current) && history.at_rest() && !result.ending) {
      result.cards.pop_back();
    }
  }
  return result;
}

}  // namespace coinsim::liberty

// Internal. Checking a record step by step.
#pragma once

#include "coinsim/record/history.h"

namespace coinsim::record {

template <class V>
struct Replay {
  struct Played {
    typename V::Card card;
    typename V::State after;
    std::string summary;  // who did what
  };

  std::vector<Played> cards;  // the last may be unfinished
  typename V::State end;
  std::optional<typename V::Ending> ending;
  std::string due;      // the open decision, unless the record stops between cards
  bool at_rest = true;  // a position file could hold `end`
};

// Notes each card, with what each faction did on it.
template <class V>
class Summary : public Observer<V> {
 public:
  using State = typename V::State;

  explicit Summary(std::vector<typename Replay<V>::Played>& cards) : cards_(cards) {}

  void saw(const Step<V>& step, const State& state) override {
    if (std::holds_alternative<Turned<V>>(step) || (moves_play_on(step) && cards_.empty())) {
      begin_card(state);
    }
    if (starts_round(state.calendar.current)) return;
    if (const auto* ordered = std::get_if<Ordered<V>>(&step)) {
      add(ordered->faction, activity_word(*ordered));
    } else if (const auto* answered = std::get_if<Answered<V>>(&step)) {
      if (V::pre_empts(answered->topic) && answered->answer == Answer::yes) {
        add(answered->faction, word_for(answered->topic));
      }
    }
  }

  void entered(typename V::Phase phase, std::optional<typename V::Faction> /*faction*/,
               const State& state) override {
    if (starts_round(state.calendar.current) && cards_.empty()) begin_card(state);
    if (phase == V::Phase::card_over && !cards_.empty()) cards_.back().after = state;
  }

 private:
  void begin_card(const State& state) {
    const auto card = state.calendar.current;
    cards_.push_back({card, state, starts_round(card) ? std::string(V::round) : ""});
    speaker_.reset();
  }

  void add(typename V::Faction faction, std::string_view word) {
    if (word.empty()) return;
    std::string& text = cards_.back().summary;
    if (faction != speaker_) {
      text += fmt::format("{}{} {}", text.empty() ? "" : "; ", title(faction), word);
    } else if (word != word_) {
      text += fmt::format(", {}", word);
    }
    speaker_ = faction;
    word_ = word;
  }

  std::vector<typename Replay<V>::Played>& cards_;
  std::optional<typename V::Faction> speaker_;
  std::string_view word_;
};

// Throws InputError at the first illegal step, with its line and rule number.
template <class V>
Replay<V> replay(const Record<V>& record) {
  const GameHistory<V> history = close(history_of(record));
  const Due due = history.pending().kind;
  Replay<V> result{
      .end = history.at_rest() ? history.state_at_rest() : history.state(),
      .ending = history.ending(),
      .due = history.ending() || due == Due::card ? "" : what_is_due(history.pending()),
      .at_rest = history.at_rest() && due != Due::on_deck};
  Summary<V> summary(result.cards);
  history.watch(summary);
  const auto current = result.end.calendar.current;
  if (!result.cards.empty() && result.cards.back().card == current) {
    result.cards.back().after = result.end;
    if (starts_round(current) && history.at_rest() && !result.ending) result.cards.pop_back();
  }
  return result;
}

}  // namespace coinsim::record

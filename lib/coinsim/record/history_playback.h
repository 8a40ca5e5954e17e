// Internal. Showing a history to an observer, by playing its cards again.
#pragma once

#include "coinsim/record/history.h"
#include "coinsim/record/step_replayer.h"

namespace coinsim::record {

// Shows a card's steps to an observer as they are played again, reasons and all.
template <class V>
class StepPlayback : public Observer<V> {
 public:
  using State = typename V::State;

  StepPlayback(Observer<V>& observer, const CardHistory<V>& card_history, int from_step)
      : observer_(observer),
        steps_(card_history.steps),
        from_(from_step - card_history.first_step) {}

  void show_reasons(const State& state) {
    for (; at_ < std::ssize(steps_) && !moves_play_on(steps_[at_]); ++at_) {
      if (at_ >= from_) observer_.saw(steps_[at_], state);
    }
  }
  void saw_again(const Step<V>& step, const State& state) override {
    show_reasons(state);
    if (at_++ >= from_) observer_.saw(step, state);
  }
  void saw(const Step<V>& /*step*/, const State& /*state*/) override {}
  // What follows from a step is shown with it.
  void entered(typename V::Phase phase, std::optional<typename V::Faction> faction,
               const State& state) override {
    if (at_ > from_ || from_ <= 0) observer_.entered(phase, faction, state);
  }
  void noted(const typename V::Note& note, const State& state) override {
    if (at_ > from_) observer_.noted(note, state);
  }

 private:
  Observer<V>& observer_;
  std::span<const Step<V>> steps_;
  int from_;
  int at_ = 0;
};

template <class V>
void GameHistory<V>::watch(Observer<V>& observer, int from_step) const {
  for (const CardHistory<V>* card : card_histories()) {
    if (from_step > 0 && card->first_step + std::ssize(card->steps) <= from_step) continue;
    auto game = game_at(*card);
    Corrections old_rules;
    if (heading_->has_old_rules()) game.old_rules = &old_rules;
    StepPlayback<V> playback(observer, *card, from_step);
    playback.show_reasons(game.state);
    const auto& calendar = game.state.calendar;
    if (calendar.current == Card::none || calendar.game_over || lacks_card_on_deck(calendar)) {
      continue;
    }
    game.observer = &playback;
    HaltAtNextStep<V> halt(game);
    const StepReplayer<V> replayer(game, card->steps, halt);
    play_card(game);
    playback.show_reasons(game.halted() ? halt.pending->game.state : game.state);
    if (!game.halted()) observer.entered(V::Phase::card_over, {}, game.state);
  }
}

}  // namespace coinsim::record

// Showing a history to an observer, by playing its cards again.
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/rules/moves/step_replayer.h"

namespace coinsim::liberty {
namespace {

// Shows a card's steps to an observer as they are played again, notes and all.
class StepPlayback : public Observer {
 public:
  StepPlayback(Observer& observer, const CardHistory& card_history, int from_step)
      : observer_(observer),
        steps_(card_history.steps),
        from_(from_step - card_history.first_step) {}

  void show_notes(const State& state) {
    for (; at_ < std::ssize(steps_) && !moves_play_on(steps_[at_]); ++at_) {
      if (at_ >= from_) observer_.saw(steps_[at_], state);
    }
  }
  void saw_again(const Step& step, const State& state) override {
    show_notes(state);
    if (at_++ >= from_) observer_.saw(step, state);
  }
  void saw(const Step& /*step*/, const State& /*state*/) override {}
  // What follows from a step is shown with it.
  void entered(Phase phase, std::optional<Faction> faction, const State& state) override {
    if (at_ > from_ || from_ <= 0) observer_.entered(phase, faction, state);
  }
  void fought(Space space, const Battle& battle, PerRole<int> rolls, const State& state) override {
    if (at_ > from_) observer_.fought(space, battle, rolls, state);
  }

 private:
  Observer& observer_;
  std::span<const Step> steps_;
  int from_;
  int at_ = 0;
};

}  // namespace

void GameHistory::watch(Observer& observer, int from_step) const {
  for (const CardHistory* card_history : card_histories()) {
    if (from_step > 0 && card_history->first_step + std::ssize(card_history->steps) <= from_step) {
      continue;
    }
    Game game = game_at(*card_history);
    Corrections old_rules;
    if (heading_->format == 1) game.old_rules.needed = &old_rules;
    StepPlayback playback(observer, *card_history, from_step);
    playback.show_notes(game.state);
    const Calendar& calendar = game.state.calendar;
    if (calendar.current == Card::none || calendar.game_over || lacks_event_on_deck(calendar)) {
      continue;
    }
    game.observer = &playback;
    HaltAtNextStep halt(game);
    const StepReplayer replayer(game, card_history->steps, halt);
    play_card(game);
    playback.show_notes(game.halted() ? halt.pending->game.state : game.state);
    if (!game.halted()) observer.entered(Phase::card_over, {}, game.state);
  }
}

}  // namespace coinsim::liberty

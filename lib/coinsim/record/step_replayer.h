// Internal. Plays a card's steps again, exactly, to bring a game back to a moment within it.
#pragma once

#include <span>
#include <utility>

#include "coinsim/record/seats.h"

namespace coinsim::record {

template <class V>
class StepReplayer : public AllSeats<V>, public Observer<V> {
 public:
  using Game = typename V::Game;
  using State = typename V::State;
  using Question = typename V::Question;

  // Takes every seat of `game`, and gives them to `afterwards` when the steps run out, even in the
  // middle of an action. From then on the game's observer sees the steps again.
  StepReplayer(Game& game, std::span<const Step<V>> steps, AllSeats<V>& afterwards)
      : game_(game),
        steps_(steps),
        afterwards_(afterwards),
        observer_(std::exchange(game.observer, this)) {
    game.seat(*this);
    skip_notes();
  }
  // The same, where the steps may have been taken under other rules than the game goes on by.
  StepReplayer(Game& game, const CardSteps<V>& card_steps, AllSeats<V>& afterwards)
      : StepReplayer(game, card_steps.steps, afterwards) {
    if (caught_up()) return;
    game.non_players = card_steps.non_players;
    game.solo = card_steps.solo;
    handovers_ = card_steps.handovers;
  }
  StepReplayer(const StepReplayer&) = delete;
  StepReplayer& operator=(const StepReplayer&) = delete;

  // A flowchart cannot take up an action half way. So `player` gives the action that opens with
  // this step from its start, and must come to the same steps; if not, the game halts.
  void rerun(const Step<V>& opening, Player<V>& player) { rerun_ = {&opening, &player}; }
  bool caught_up() const { return steps_.empty(); }

  void act(typename V::Action& action) override {
    if (!caught_up() && steps_.data() == rerun_.first) return rerun_.second->act(action);
    while (!caught_up() && !action.finished() && !game_.halted()) {
      const std::size_t left = steps_.size();
      if (const auto* ordered = next<Ordered<V>>()) {
        action.execute(ordered->order);
      } else {
        game_.ask_what_waits();
      }
      if (steps_.size() == left) game_.halt();
    }
    if (!action.finished() && !game_.halted()) afterwards_.act(action);
  }
  Answer answer(Game& game, const Question& question) override {
    if (caught_up()) return afterwards_.answer(game, question);
    const auto* answered = next<Answered<V>>();
    return answered != nullptr && question.options.has(answered->answer) ? answered->answer
                                                                         : question.plainest();
  }
  bool fights(const typename V::Fight& fight) override {
    return !caught_up() || afterwards_.fights(fight);
  }
  void no_choice(const Question& question) override {
    if (caught_up()) afterwards_.no_choice(question);
  }
  int roll(int sides) override {
    if (caught_up()) return afterwards_.roll(sides);
    const auto* rolled = next<Rolled>();
    return rolled != nullptr ? rolled->pips : 1;
  }

  void saw(const Step<V>& step, const State& state) override {
    if (!moves_play_on(step)) return;
    if (step != steps_.front()) return game_.halt();
    if (observer_ != nullptr) observer_->saw_again(step, state);
    steps_ = steps_.subspan(1);
    skip_notes();
  }
  void entered(typename V::Phase phase, std::optional<typename V::Faction> faction,
               const State& state) override {
    if (observer_ != nullptr) observer_->entered(phase, faction, state);
  }
  void noted(const typename V::Note& note, const State& state) override {
    if (observer_ != nullptr) observer_->noted(note, state);
  }

 private:
  template <class Kind>
  const Kind* next() const {
    return std::get_if<Kind>(&steps_.front());
  }

  void skip_notes() {
    while (!steps_.empty() && !moves_play_on(steps_.front())) steps_ = steps_.subspan(1);
    while (!handovers_.empty() && first_ + handovers_.front().step <= steps_.data()) {
      play_by({handovers_.front().non_players, handovers_.front().solo});
      handovers_ = handovers_.subspan(1);
    }
    if (!caught_up()) return;
    game_.observer = observer_;
    play_by(seating_);
  }

  // A search in this game will replay its steps in turn, and must change rules at the same step.
  void play_by(Seating<V> seating) {
    if (game_.card_steps != nullptr && seating != seating_of(game_)) {
      game_.card_steps->handovers.push_back(
          {game_.card_steps->steps.size(), seating.non_players, seating.solo});
    }
    game_.non_players = seating.non_players;
    game_.solo = seating.solo;
  }

  Game& game_;
  std::span<const Step<V>> steps_;
  const Step<V>* first_ = steps_.data();
  std::span<const typename CardSteps<V>::Handover> handovers_;  // those still to come
  AllSeats<V>& afterwards_;
  Observer<V>* observer_;
  Seating<V> seating_ = seating_of(game_);
  std::pair<const Step<V>*, Player<V>*> rerun_;
};

}  // namespace coinsim::record

// Internal. Plays a card's steps again, exactly, to bring a game back to a moment within it.
#pragma once

#include <span>

#include "coinsim/liberty/rules/commands/action.h"

namespace coinsim::liberty {

class StepReplayer : public AllSeats, public Observer {
 public:
  // Takes every seat of `game`, and gives them to `afterwards` when the steps run out, even in the
  // middle of an action. From then on the game's observer sees the steps again.
  StepReplayer(Game& game, std::span<const Step> steps, AllSeats& afterwards);
  // The same, where the steps may have been taken under other rules than the game goes on by.
  StepReplayer(Game& game, const CardSteps& card_steps, AllSeats& afterwards);
  StepReplayer(const StepReplayer&) = delete;
  StepReplayer& operator=(const StepReplayer&) = delete;

  // A flowchart cannot take up an action half way. So `player` gives the action that opens with
  // this step from its start, and must come to the same steps; if not, the game halts.
  void rerun(const Step& opening, Player& player) { rerun_ = {&opening, &player}; }
  bool caught_up() const { return steps_.empty(); }

  void act(Action& action) override;
  Answer answer(Game& game, const Question& question) override;
  bool fights(const Battle& battle) override { return !caught_up() || afterwards_.fights(battle); }
  void no_choice(const Question& question) override;
  int roll(int sides) override;
  void saw(const Step& step, const State& state) override;
  void entered(Phase phase, std::optional<Faction> faction, const State& state) override {
    if (observer_ != nullptr) observer_->entered(phase, faction, state);
  }
  void fought(Space space, const Battle& battle, PerRole<int> rolls, const State& state) override {
    if (observer_ != nullptr) observer_->fought(space, battle, rolls, state);
  }

 private:
  template <class Kind>
  const Kind* next() const {
    return std::get_if<Kind>(&steps_.front());
  }
  void skip_notes();
  void play_by(FactionSet non_players, Solo solo);

  Game& game_;
  std::span<const Step> steps_;
  const Step* first_ = steps_.data();
  std::span<const CardSteps::Handover> handovers_;  // those still to come
  AllSeats& afterwards_;
  Observer* observer_;
  FactionSet non_players_ = game_.non_players;
  Solo solo_ = game_.solo;
  std::pair<const Step*, Player*> rerun_;
};

}  // namespace coinsim::liberty

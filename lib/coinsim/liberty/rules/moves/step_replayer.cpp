#include "coinsim/liberty/rules/moves/step_replayer.h"

namespace coinsim::liberty {

StepReplayer::StepReplayer(Game& game, std::span<const Step> steps, AllSeats& afterwards)
    : game_(game),
      steps_(steps),
      afterwards_(afterwards),
      observer_(std::exchange(game.observer, this)) {
  game.seat(*this);
  skip_notes();
}

StepReplayer::StepReplayer(Game& game, const CardSteps& card_steps, AllSeats& afterwards)
    : StepReplayer(game, card_steps.steps, afterwards) {
  if (caught_up()) return;
  game.non_players = card_steps.non_players;
  game.solo = card_steps.solo;
  handovers_ = card_steps.handovers;
}

void StepReplayer::skip_notes() {
  while (!steps_.empty() && !moves_play_on(steps_.front())) steps_ = steps_.subspan(1);
  while (!handovers_.empty() && first_ + handovers_.front().step <= steps_.data()) {
    play_by(handovers_.front().non_players, handovers_.front().solo);
    handovers_ = handovers_.subspan(1);
  }
  if (!caught_up()) return;
  game_.observer = observer_;
  play_by(non_players_, solo_);
}

// A search in this game will replay its steps in turn, and must change rules at the same step.
void StepReplayer::play_by(FactionSet non_players, Solo solo) {
  if (game_.card_steps != nullptr && (non_players != game_.non_players || solo != game_.solo)) {
    game_.card_steps->handovers.push_back({game_.card_steps->steps.size(), non_players, solo});
  }
  game_.non_players = non_players;
  game_.solo = solo;
}

void StepReplayer::act(Action& action) {
  if (!caught_up() && steps_.data() == rerun_.first) return rerun_.second->act(action);
  while (!caught_up() && !action.finished() && !game_.halted()) {
    const std::size_t left = steps_.size();
    if (const auto* ordered = next<step::Ordered>()) {
      action.execute(ordered->order);
    } else {
      game_.resolve_leaders();  // a Leader may follow his units before the turn goes on
    }
    if (steps_.size() == left) game_.halt();
  }
  if (!action.finished() && !game_.halted()) afterwards_.act(action);
}

Answer StepReplayer::answer(Game& game, const Question& question) {
  if (caught_up()) return afterwards_.answer(game, question);
  const auto* answered = next<step::Answered>();
  return answered != nullptr && question.options.has(answered->answer) ? answered->answer
                                                                       : question.plainest();
}

void StepReplayer::no_choice(const Question& question) {
  if (caught_up()) afterwards_.no_choice(question);
}

int StepReplayer::roll(int sides) {
  if (caught_up()) return afterwards_.roll(sides);
  const auto* rolled = next<step::Rolled>();
  return rolled != nullptr ? rolled->pips : 1;
}

void StepReplayer::saw(const Step& step, const State& state) {
  if (!moves_play_on(step)) return;
  if (step != steps_.front()) return game_.halt();
  if (observer_ != nullptr) observer_->saw_again(step, state);
  steps_ = steps_.subspan(1);
  skip_notes();
}

}  // namespace coinsim::liberty

#include "coinsim/liberty/moves/follower.h"

namespace coinsim::liberty {

Follower::Follower(Game& game, std::span<const Step> steps, Cast& sequel)
    : game_(game), steps_(steps), sequel_(sequel), observer_(std::exchange(game.observer, this)) {
  game.seat(*this);
  skip_notes();
}

Follower::Follower(Game& game, const Trail& trail, Cast& sequel)
    : Follower(game, trail.steps, sequel) {
  if (caught_up()) return;
  game.non_players = trail.non_players;
  game.solo = trail.solo;
  handovers_ = trail.handovers;
}

void Follower::skip_notes() {
  while (!steps_.empty() && !moves_play_on(steps_.front())) steps_ = steps_.subspan(1);
  while (!handovers_.empty() && first_ + handovers_.front().step <= steps_.data()) {
    play_by(handovers_.front().non_players, handovers_.front().solo);
    handovers_ = handovers_.subspan(1);
  }
  if (!caught_up()) return;
  game_.observer = observer_;
  play_by(non_players_, solo_);
}

// A search in this game will follow its trail in turn, and must change rules at the same step.
void Follower::play_by(FactionSet non_players, Solo solo) {
  if (game_.trail != nullptr && (non_players != game_.non_players || solo != game_.solo)) {
    game_.trail->handovers.push_back({game_.trail->steps.size(), non_players, solo});
  }
  game_.non_players = non_players;
  game_.solo = solo;
}

void Follower::act(Action& action) {
  if (!caught_up() && steps_.data() == rerun_.first) return rerun_.second->act(action);
  while (!caught_up() && !action.finished() && !game_.halted()) {
    const std::size_t left = steps_.size();
    if (const auto* ordered = next<step::Ordered>()) {
      action.execute(ordered->order);
    } else {
      game_.settle_leaders();  // a Leader may follow his units before the turn goes on
    }
    if (steps_.size() == left) game_.halt();
  }
  if (!action.finished() && !game_.halted()) sequel_.act(action);
}

Answer Follower::answer(Game& game, const Question& question) {
  if (caught_up()) return sequel_.answer(game, question);
  const auto* answered = next<step::Answered>();
  return answered != nullptr && question.options.has(answered->answer) ? answered->answer
                                                                       : question.plainest();
}

void Follower::no_choice(const Question& question) {
  if (caught_up()) sequel_.no_choice(question);
}

int Follower::roll(int sides) {
  if (caught_up()) return sequel_.roll(sides);
  const auto* rolled = next<step::Rolled>();
  return rolled != nullptr ? rolled->pips : 1;
}

void Follower::saw(const Step& step, const State& state) {
  if (!moves_play_on(step)) return;
  if (step != steps_.front()) return game_.halt();
  if (observer_ != nullptr) observer_->saw_again(step, state);
  steps_ = steps_.subspan(1);
  skip_notes();
}

}  // namespace coinsim::liberty

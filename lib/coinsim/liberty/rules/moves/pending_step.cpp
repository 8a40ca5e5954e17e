#include "coinsim/liberty/rules/moves/pending_step.h"

namespace coinsim::liberty {

bool PendingStep::between_turns() const {
  if (action) return action->terms.kind == Terms::Kind::turn && !action->begun();
  if (question) return pre_empts(question->topic) && !game.stroke_declared;
  return kind != Kind::die;
}

void HaltAtNextStep::hold(PendingStep::Kind kind) {
  pending = std::make_shared<PendingStep>(kind, game_);
  pending->game.players = {};
  pending->game.dice = pending->game.choices = {};
  pending->game.old_rules = {};
  game_.halt();
}

void HaltAtNextStep::act(Action& action) {
  hold(PendingStep::Kind::order);
  pending->action.emplace(action, pending->game);
}

Answer HaltAtNextStep::answer(Game& /*game*/, const Question& question) {
  hold(PendingStep::Kind::question);
  pending->effects.assign(question.about.effects.begin(), question.about.effects.end());
  pending->question = question;
  pending->question->about.effects = pending->effects;
  return question.plainest();
}

int HaltAtNextStep::roll(int /*sides*/) {
  hold(PendingStep::Kind::die);
  return 1;
}

}  // namespace coinsim::liberty

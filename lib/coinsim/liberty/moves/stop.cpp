#include "coinsim/liberty/moves/stop.h"

namespace coinsim::liberty {

bool Stop::between_turns() const {
  if (action) return action->terms.kind == Terms::Kind::turn && !action->begun();
  if (question) return pre_empts(question->topic) && !game.stroke_declared;
  return kind != Kind::die;
}

void Pause::hold(Stop::Kind kind) {
  stop = std::make_shared<Stop>(kind, game_);
  stop->game.players = {};
  stop->game.dice = stop->game.choices = {};
  stop->game.old_rules = nullptr;
  game_.halt();
}

void Pause::act(Action& action) {
  hold(Stop::Kind::order);
  stop->action.emplace(action, stop->game);
}

Answer Pause::answer(Game& /*game*/, const Question& question) {
  hold(Stop::Kind::question);
  stop->effects.assign(question.about.effects.begin(), question.about.effects.end());
  stop->question = question;
  stop->question->about.effects = stop->effects;
  return question.plainest();
}

int Pause::roll(int /*sides*/) {
  hold(Stop::Kind::die);
  return 1;
}

}  // namespace coinsim::liberty

#include "coinsim/liberty/search/trial.h"

#include "coinsim/liberty/moves/follower.h"

namespace coinsim::liberty {
namespace {

class TurnLimit : public Cast, public Observer {
 public:
  TurnLimit(Cast& cast, int turns, std::vector<Step>* steps)
      : cast_(cast), turns_(turns), steps_(steps) {}

  void act(Action& action) override {
    if (action.terms.kind != Terms::Kind::turn || action.begun() || turns_-- > 0) {
      return cast_.act(action);
    }
    reached = action.state;
    action.game.halt();
  }
  Answer answer(Game& game, const Question& question) override {
    return cast_.answer(game, question);
  }
  void no_choice(const Question& question) override { cast_.no_choice(question); }
  int roll(int sides) override { return cast_.roll(sides); }
  void saw(const Step& step, const State& /*state*/) override {
    if (moves_play_on(step)) steps_->push_back(step);
  }

  std::optional<State> reached;

 private:
  Cast& cast_;
  int turns_;
  std::vector<Step>* steps_;
};

}  // namespace

Sequel play_to_next_turn(const Trail& trail, Seating seating, Cast& cast, int turns,
                         std::vector<Step>* steps) {
  Game game = seated_game(trail.start, seating);
  TurnLimit limit(cast, turns, steps);
  Trail own;  // for a player that searches in its turn
  if (steps != nullptr) {
    game.observer = &limit;
    game.trail = &own;
  }
  const Follower follower(game, trail, limit);
  const std::optional<Ending> ending = play_card(game);
  return {limit.reached ? *limit.reached : game.state, ending};
}

}  // namespace coinsim::liberty

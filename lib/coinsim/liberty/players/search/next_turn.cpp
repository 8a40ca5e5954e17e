#include "coinsim/liberty/players/search/next_turn.h"

#include "coinsim/liberty/players/search/turn_plan.h"
#include "coinsim/liberty/rules/commands/action.h"

namespace coinsim::liberty {
namespace {

class TurnLimit : public AllSeats, public Observer {
 public:
  TurnLimit(Game& game, AllSeats& all_seats, int turns, std::vector<Step>* steps,
            std::optional<Faction> chooser)
      : game_(game), all_seats_(all_seats), turns_(turns), steps_(steps), chooser_(chooser) {}

  void act(Action& action) override {
    if (action.terms.kind != Terms::Kind::turn || action.begun() || turns_-- > 0) {
      return all_seats_.act(action);
    }
    stop();
  }
  Answer answer(Game& game, const Question& question) override {
    return all_seats_.answer(game, question);
  }
  void no_choice(const Question& question) override { all_seats_.no_choice(question); }
  int roll(int sides) override { return all_seats_.roll(sides); }
  void saw(const Step& step, const State& /*state*/) override {
    if (moves_play_on(step)) steps_->push_back(step);
    has_chosen_ |= chooser_ && is_a_choice(step) && chooser_of(step) == chooser_;
  }
  void entered(Phase phase, std::optional<Faction> /*faction*/, const State& /*state*/) override {
    if (has_chosen_ && phase > Phase::victory_check) stop();
  }

  std::optional<State> reached;

 private:
  void stop() {
    reached = game_.state;
    game_.halt();
  }

  Game& game_;
  AllSeats& all_seats_;
  int turns_;
  std::vector<Step>* steps_;
  std::optional<Faction> chooser_;
  bool has_chosen_ = false;
};

}  // namespace

NextTurn play_to_next_turn(const CardSteps& card_steps, Seating seating, AllSeats& all_seats,
                           int turns, std::vector<Step>* steps, std::optional<Faction> chooser) {
  Game game = seated_game(card_steps.start, seating);
  TurnLimit limit(game, all_seats, turns, steps, chooser);
  CardSteps own;  // for a player that searches in its turn
  if (steps != nullptr) {
    game.observer = &limit;
    game.card_steps = &own;
  }
  const StepReplayer replayer(game, card_steps, limit);
  const std::optional<Ending> ending = play_card(game);
  return {limit.reached ? *limit.reached : game.state, ending};
}

}  // namespace coinsim::liberty

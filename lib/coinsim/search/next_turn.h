// Internal. Playing a card again up to now, and then on to the next turn, to see what comes of a
// plan.
#pragma once

#include "coinsim/search/volume.h"

namespace coinsim::search {

template <class V>
class TurnLimit : public AllSeats<V>, public Observer<V> {
 public:
  TurnLimit(Game<V>& game, AllSeats<V>& all_seats, int turns, std::vector<Step<V>>* steps,
            std::optional<Faction<V>> chooser)
      : game_(game), all_seats_(all_seats), turns_(turns), steps_(steps), chooser_(chooser) {}

  void act(Action<V>& action) override {
    if (!action.is_turn() || action.begun() || turns_-- > 0) return all_seats_.act(action);
    stop();
  }
  Answer answer(Game<V>& game, const Question<V>& question) override {
    return all_seats_.answer(game, question);
  }
  void no_choice(const Question<V>& question) override { all_seats_.no_choice(question); }
  int roll(int sides) override { return all_seats_.roll(sides); }

  void saw(const Step<V>& step, const State<V>& /*state*/) override {
    if (moves_play_on(step)) steps_->push_back(step);
    has_chosen_ |= chooser_ && is_a_choice(step) && chooser_of(step) == chooser_;
  }
  void entered(Phase<V> phase, std::optional<Faction<V>> /*faction*/,
               const State<V>& /*state*/) override {
    if (has_chosen_ && follows_check(phase)) stop();
  }

  std::optional<State<V>> reached;

 private:
  void stop() {
    reached = game_.state;
    game_.halt();
  }

  Game<V>& game_;
  AllSeats<V>& all_seats_;
  int turns_;
  std::vector<Step<V>>* steps_;
  std::optional<Faction<V>> chooser_;
  bool has_chosen_ = false;
};

template <class V>
struct NextTurn {
  State<V> state;  // at the next turn, or when the card is over
  std::optional<typename V::Ending> ending;
};

// `all_seats` makes every choice and roll from there, in so many new turns at most. If `steps` is
// given, it gets them. Once `chooser` has chosen, the end of a phase of a Round stops it too.
template <class V>
NextTurn<V> play_to_next_turn(const CardSteps<V>& card_steps, Seating<V> seating,
                              AllSeats<V>& all_seats, int turns,
                              std::vector<Step<V>>* steps = nullptr,
                              std::optional<Faction<V>> chooser = {}) {
  Game<V> game = seated_game(card_steps.start, seating);
  TurnLimit<V> limit(game, all_seats, turns, steps, chooser);
  CardSteps<V> own;  // for a player that searches in its turn
  if (steps != nullptr) {
    game.observer = &limit;
    game.card_steps = &own;
  }
  const StepReplayer<V> replayer(game, card_steps, limit);
  const auto ending = play_card(game);
  return {limit.reached ? *limit.reached : game.state, ending};
}

// Takes some steps, and then has one player in one seat, and the flowcharts in the rest.
template <class V>
class OnePlayer : private AllSeats<V> {
 public:
  OnePlayer(Faction<V> faction, Steps<V> first, Player<V>& player)
      : faction_(faction), player_(player) {
    remaining_.put_first(first);
  }

  AllSeats<V>& all_seats() { return executor_; }

 private:
  void act(Action<V>& action) override { seat(action.faction).act(action); }
  Answer answer(Game<V>& game, const Question<V>& question) override {
    return seat(question.faction).answer(game, question);
  }
  int roll(int sides) override { return others_.roll(sides); }
  Player<V>& seat(Faction<V> faction) { return faction == faction_ ? player_ : others_; }

  Faction<V> faction_;
  Player<V>& player_;
  FlowchartFill<V> others_;
  RemainingSteps<V> remaining_;
  PlanExecutor<V> executor_{remaining_, *this};
};

}  // namespace coinsim::search

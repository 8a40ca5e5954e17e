// Internal. The player that searches its own turn, and judges by the evaluator. Its settings make
// it `quick`, `strong` or `casual`.
#pragma once

#include "coinsim/liberty/players/search/flowchart_fill.h"
#include "coinsim/liberty/players/search/planner.h"

namespace coinsim::liberty {

// It plays one faction, in a game that keeps its steps. It never reads that game's deck or dice.
class SearchPlayer : public Player {
 public:
  SearchPlayer(const Evaluator& evaluator, const PlayerSettings& settings)
      : evaluator_(evaluator), judge_(evaluator), settings_(settings) {}

  void act(Action& action) override;
  Answer answer(Game& game, const Question& question) override;

  // What it could do here, best first.
  std::vector<TurnPlan> plans(const Action& action);
  std::vector<TurnPlan> plans(const Game& game, const Question& question);

  void begin_game(const Habits& habits) {
    remaining_.clear();
    judge_.habits = habits;
  }

 private:
  // The plan that comes of taking some steps, and letting the player choose from there.
  TurnPlan worked_out(const Game& game, Faction faction, std::span<const Step> first,
                      Player& player, int turns = 0);

  void notice(const Game& game);
  void choose(Game& game, Faction faction, const std::vector<TurnPlan>& options);
  // `turns` is 1 if the steps begin a turn.
  float value_of(const Game& game, Faction faction, std::span<const Step> steps, int turns = 0);
  void add_events(const Action& action, std::vector<TurnPlan>& plans);
  void add_strokes(const Game& game, Faction faction, std::vector<TurnPlan>& plans);
  void add_flowchart_turns(const Action& action, std::vector<TurnPlan>& plans);

  Evaluator evaluator_;
  Judge judge_;
  PlayerSettings settings_;
  FlowchartFill filler_;
  RemainingSteps remaining_;
  RemainingSteps trial_remaining_;
  Card card_ = Card::none;
};

}  // namespace coinsim::liberty

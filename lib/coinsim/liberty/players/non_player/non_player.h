// Internal. The rulebook's non-players (8). One object plays any or all of the factions.
#pragma once

#include "coinsim/liberty/rules/commands/action.h"

namespace coinsim::liberty {

class NonPlayer : public Player {
 public:
  void act(Action& action) override;
  Answer answer(Game& game, const Question& question) override;

  // Executes the one Command among `verbs` as its box says, with any Special Activity among them,
  // whatever the flowchart would have selected. It Passes if the box has nothing to do.
  void execute(Action& action, VerbSet verbs);

  // 8.3.7: whether the flowchart has a first Command for the faction's Brilliant Stroke.
  static bool finds_stroke(const Game& game, Faction faction);

 private:
  SpaceSet battles_;  // selected and not yet fought, which Naval Pressure favours
};

}  // namespace coinsim::liberty

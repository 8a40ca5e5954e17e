// Internal. What every non-player decision is written with: priorities over sets of spaces,
// the Random Spaces table, and notes of the flowchart box being followed.
#pragma once

#include "coinsim/liberty/commands/rules.h"

namespace coinsim::liberty::bots {

// A priority narrows the candidates, and never to none (8.1.3).

inline auto first(SpaceSet preferred) {
  return [=](SpaceSet spaces) { return spaces & preferred ? spaces & preferred : spaces; };
}

inline auto most(const Counts& counts) {
  return [=](SpaceSet spaces) { return spaces & (counts == counts.highest(spaces)); };
}

inline auto least(const Counts& counts) { return most(0 - counts); }

template <class... Priorities>
SpaceSet narrow(SpaceSet spaces, Priorities... priorities) {
  ((spaces = spaces.several() ? priorities(spaces) : spaces), ...);
  return spaces;
}

struct Bot {
  Game& game;
  const State& state;
  Faction faction;

  Side side() const { return side_of(faction); }
  int resources() const { return state.resources[faction]; }

  void note(const char* box) const { game.tell(step::Reasoned{box, 0}); }
  int roll(int sides, const char* box) const {
    const int pips = game.choices.roll(sides);
    game.tell(step::Reasoned{box, pips});
    return pips;
  }
  // Whether a D6 rolls under `number`. No die is rolled when it could not matter.
  bool d6_under(int number, const char* box) const {
    return number > 6 || (number > 1 && roll(6, box) < number);
  }

  Space random_space(SpaceSet spaces) const;  // 8.2
  Faction random_faction(FactionSet factions) const;

  template <class... Priorities>
  std::optional<Space> choose(SpaceSet spaces, Priorities... priorities) const {
    if (!spaces) return std::nullopt;
    spaces = narrow(spaces, priorities...);
    return spaces.several() ? random_space(spaces) : spaces.front();
  }
};

}  // namespace coinsim::liberty::bots

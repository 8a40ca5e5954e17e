// Internal. What every non-player decision is written with: priorities over sets of spaces,
// the Random Spaces table, and notes of the flowchart box being followed.
#pragma once

#include "coinsim/liberty/rules/commands/rules.h"

namespace coinsim::liberty::bots {

// A priority narrows the candidates, and never to none. Each applies "within" the one before.

inline SpaceSet meeting(SpaceSet spaces, SpaceSet preferred) { return spaces & preferred; }
inline SpaceSet meeting(SpaceSet spaces, const Counts& most_of) {
  return most_of.highest(spaces & (most_of > 0));
}

// 8.1.3: "first A, then B". B counts only when no candidate meets A, and breaks none of A's ties.
// Each is a set of spaces, or a count of which the most is wanted.
template <class... Wishes>
auto first(const Wishes&... wishes) {
  return [=](SpaceSet spaces) {
    SpaceSet met;
    return ((met = meeting(spaces, wishes)) || ...) ? met : spaces;
  };
}

inline auto most(const Counts& counts) {
  return [=](SpaceSet spaces) { return counts.highest(spaces); };
}

inline auto least(const Counts& counts) { return most(0 - counts); }

// The same as `most(population)`, but quicker.
inline constexpr auto most_population = [](SpaceSet spaces) {
  return first(two_population, populated)(spaces);
};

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
  // A diamond, with a box for each way out of it.
  bool diamond(bool answer, const char* yes, const char* no, int pips = 0) const {
    game.tell(step::Reasoned{answer ? yes : no, pips});
    return answer;
  }
  // Whether a die rolls under `number`. None is rolled when it could not matter.
  bool rolls_under(int sides, int number, const char* yes, const char* no) const {
    if (number > sides || number <= 1) return diamond(number > sides, yes, no);
    const int pips = game.choices.roll(sides);
    return diamond(pips < number, yes, no, pips);
  }
  // The priority, which notes its box when it rules out a candidate.
  auto noting(const char* box, auto priority) const {
    return [=, this](SpaceSet spaces) {
      const SpaceSet kept = priority(spaces);
      if (kept != spaces) note(box);
      return kept;
    };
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

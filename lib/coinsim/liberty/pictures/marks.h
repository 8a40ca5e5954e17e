// Internal. What a map shows of some steps, besides the board.
#pragma once

#include "coinsim/liberty/notation/words/changes.h"
#include "coinsim/liberty/rules/game/step.h"

namespace coinsim::liberty {

struct Marks {
  std::vector<Journey> arrows;
  SpaceSet changed;
  PerSpace<std::vector<Verb>> orders;  // given there
  std::string moment;                  // which the board is of, if that needs saying
  std::string caption;
};

// "Move 2 Tories from Boston to Connecticut"
std::string words_for_arrow(const Journey& arrow);

// For steps that led from one board to the other.
Marks marks_of(const State& before, const State& after, std::span<const Step> steps);

}  // namespace coinsim::liberty

// Internal. What a map shows of some steps, besides the board.
#pragma once

#include "coinsim/falling_sky/rules/game/game.h"

namespace coinsim::falling_sky {

struct Arrow {
  Region from;
  Region to;
  Faction owner;
  Forces pieces;
};

struct Marks {
  std::vector<Arrow> arrows;
  RegionSet changed;
  std::string moment;  // which the board is of, if that needs saying
  std::string caption;
};

// "Move 2 Legions from Provincia to Aedui"
std::string words_for_arrow(const Arrow& arrow);

// For steps that led from one board to the other. Each order that moves a group has an arrow.
Marks marks_of(const State& before, const State& after, std::span<const Step> steps);

}  // namespace coinsim::falling_sky

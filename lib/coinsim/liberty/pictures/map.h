// Internal. The board as a schematic, in SVG. Spaces that share a border touch, and no others do.
#pragma once

#include "coinsim/liberty/notation/words/changes.h"
#include "coinsim/liberty/rules/game/step.h"

namespace coinsim::liberty {

struct Box {
  int x, y, width, height;
};
Box box_of(Space space);

// What to draw over the board.
struct Marks {
  std::vector<Journey> arrows;
  SpaceSet changed;
  PerSpace<std::string> tags;  // what is ordered there
  std::string caption;
};

// For steps that led from one board to the other.
Marks marks_of(const State& before, const State& after, std::span<const Step> steps);

// A page that holds many maps has their style once, and each map without it.
enum class Styled : bool { no, yes };
std::string map_svg(const State& state, const Marks& marks = Marks(), Styled styled = Styled::yes);
std::string map_style();  // as an element

}  // namespace coinsim::liberty

// Internal. The board as a schematic, in SVG, as wide as a phone. Spaces that share a border touch,
// and no others do.
#pragma once

#include "coinsim/liberty/pictures/marks.h"

namespace coinsim::liberty {

struct Box {
  int x, y, width, height;
};

// Where the spaces lie. Maps that share one can follow each other with no space moving.
class MapLayout {
 public:
  // Deepens any row that could not hold all that is in it.
  void make_room(const State& state, const Marks& marks);

  Box box_of(Space space) const;
  int height() const { return top_of(rows_.size()) + 1; }

 private:
  int top_of(std::size_t row) const;

  std::array<int, 13> rows_{38, 54, 70, 70, 44, 38, 54, 38, 60, 60, 60, 54, 38};
};

// A file of its own.
std::string map_svg(const State& state, const Marks& marks = Marks());

// For a page, which needs map_style() once: the moment, the board and the tracks, as three
// elements.
std::string map_elements(const State& state, const Marks& marks, const MapLayout& layout);
std::string map_style();  // as an element

}  // namespace coinsim::liberty

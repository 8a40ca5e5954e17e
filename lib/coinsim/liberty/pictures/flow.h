// Internal. Words, labels and pieces that fill lines of SVG from the left, so that none covers
// another.
#pragma once

#include <string>
#include <string_view>

#include "coinsim/liberty/types.h"

namespace coinsim::liberty {

struct Point {
  int x, y;
};

// Each is a class in pages/map.css.
enum class Lettering : std::uint8_t { plain, name, leader, prose };

class Flow {
 public:
  static constexpr int line_height = 16;

  Flow(Point corner, int width) : corner_(corner), width_(width) {}

  // These keep a phrase on one line if a line can hold it.
  void words(std::string_view phrase, Lettering lettering = Lettering::plain);
  void label(std::string_view phrase, std::string_view fill_class);
  // In the faction's own shape and colour.
  void piece(Faction faction, std::string_view letters);
  // Keeps the rest of a line clear, and returns a point near its end.
  Point clearing();

  void new_line();
  void new_line_if_half_full() {
    if (2 * x_ > width_) new_line();
  }
  void skip(int pixels);
  // Goes on at so many pixels from the left, in the same line.
  void tab(int pixels) { x_ = pixels; }

  int height() const { return y_ + (x_ > 0 ? line_height : 0); }
  const std::string& svg() const { return svg_; }

 private:
  // The top left of a gap of that width.
  Point take(int width);
  void write(Point at, std::string_view words, std::string_view classes);

  Point corner_;
  int width_;
  int x_ = 0;
  int y_ = 0;
  std::string svg_;
};

}  // namespace coinsim::liberty

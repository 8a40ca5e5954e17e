// Internal. The few SVG shapes that charts are made of.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace coinsim::query {

struct Point {
  double x = 0;
  double y = 0;
};

enum class Anchor : std::uint8_t { start, middle, end };

struct Lettering {
  Anchor anchor = Anchor::start;
  int size = 12;
  std::string_view colour = "#222222";
  bool bold = false;
  bool upright = true;  // or reading upward

  // An estimate, for the viewer picks the font.
  double width_of(std::string_view words) const;
};

class Svg {
 public:
  void rectangle(Point corner, double width, double height, std::string_view fill);
  void line(std::span<const Point> points, std::string_view colour, double width = 1,
            std::string_view dashes = {});
  void line(Point from, Point to, std::string_view colour, double width = 1,
            std::string_view dashes = {});
  void shade(std::span<const Point> outline, std::string_view colour);
  void dot(Point centre, std::string_view colour);

  // `words` may be anything that a user typed. `at` is level with their middle.
  void text(Point at, std::string_view words, const Lettering& lettering = {});

  std::string document(double width, double height, std::string_view title) const;

 private:
  std::string body_;
};

}  // namespace coinsim::query

#include "coinsim/query/charts/svg.h"

#include <fmt/format.h>

#include <array>

#include "coinsim/text/format.h"

namespace coinsim::query {
namespace {

std::string list_points(std::span<const Point> points) {
  std::string list;
  for (const auto [x, y] : points) {
    list += fmt::format("{}{:.1f},{:.1f}", list.empty() ? "" : " ", x, y);
  }
  return list;
}

}  // namespace

double Lettering::width_of(std::string_view words) const {
  return text::width(words) * size * (bold ? 0.66 : 0.6);
}

void Svg::rectangle(Point corner, double width, double height, std::string_view fill) {
  body_ += fmt::format(R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" fill="{}")",
                       corner.x, corner.y, width, height, fill);
  body_ += " shape-rendering=\"crispEdges\"/>\n";
}

void Svg::line(std::span<const Point> points, std::string_view colour, double width,
               std::string_view dashes) {
  body_ += fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="{}")",
                       list_points(points), colour, width);
  body_ += dashes.empty() ? "/>\n" : fmt::format(" stroke-dasharray=\"{}\"/>\n", dashes);
}

void Svg::line(Point from, Point to, std::string_view colour, double width,
               std::string_view dashes) {
  line(std::array{from, to}, colour, width, dashes);
}

void Svg::shade(std::span<const Point> outline, std::string_view colour) {
  body_ += fmt::format("<polygon points=\"{}\" fill=\"{}\" fill-opacity=\"0.13\"/>\n",
                       list_points(outline), colour);
}

void Svg::dot(Point centre, std::string_view colour) {
  body_ += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"3\" fill=\"{}\"/>\n", centre.x,
                       centre.y, colour);
}

void Svg::text(Point at, std::string_view words, const Lettering& lettering) {
  constexpr std::array anchors{"start", "middle", "end"};
  body_ += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" font-size="{}" fill="{}" text-anchor="{}")",
                       at.x, at.y + lettering.size * 0.35, lettering.size, lettering.colour,
                       anchors[static_cast<int>(lettering.anchor)]);
  if (lettering.bold) body_ += R"( font-weight="bold")";
  if (!lettering.upright) {
    body_ += fmt::format(" transform=\"rotate(-90 {:.1f} {:.1f})\"", at.x, at.y);
  }
  body_ += fmt::format(">{}</text>\n", text::escape_markup(text::printable(words, 200)));
}

std::string Svg::document(double width, double height, std::string_view title) const {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" )"
      R"(viewBox="0 0 {0:.0f} {1:.0f}" font-family="Helvetica, Arial, sans-serif" role="img">)"
      "\n<title>{2}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{3}</svg>\n",
      width, height, text::escape_markup(text::printable(title, 200)), body_);
}

}  // namespace coinsim::query

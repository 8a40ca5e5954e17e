#include "coinsim/query/charts/page.h"
#include "coinsim/text/format.h"

namespace coinsim::query {

void ChartPage::draw_lines() {
  draw_legend(true);
  const Figure& key = keys_.at(0);
  std::vector<std::pair<double, const Row*>> points;
  for (const auto& row : rows_) {
    points.emplace_back(number_in(row[key.index]).value_or(points.size() + 1), &row);
  }
  std::ranges::sort(points);
  const double left = 84;
  // Marks stand above the lines, reading upward.
  const Lettering of_marks{.size = 11, .colour = muted, .upright = false};
  const auto mark_of = [&](const Row& row) {
    return marks_ ? text::printable(marks_->text(row), 26) : "";
  };
  double headroom = 0;
  for (const auto& row : rows_) headroom = std::max(headroom, of_marks.width_of(mark_of(row)));
  top_ += headroom;
  const double bottom = top_ + 320;
  const double first = points.front().first;
  const bool whole = !std::holds_alternative<double>(rows_.front()[key.index]);
  const Scale x{first,       points.back().first > first ? points.back().first : first + 1,
                left,        page_right,
                Unit::plain, whole ? 1.0 : 0.0};
  const Scale y = value_scale(bottom, top_);
  y.each_tick([&](double at, const std::string& label) {
    svg_.line({left, at}, {page_right, at}, faint);
    svg_.text({left - 8, at}, label, {.anchor = Anchor::end});
  });
  x.each_tick([&](double at, const std::string& label) {
    svg_.line({at, bottom}, {at, bottom + 5}, muted);
    svg_.text({at, bottom + 15}, label, {.anchor = Anchor::middle});
  });
  svg_.line({left, y(0)}, {page_right, y(0)}, muted);

  double free = page_width;  // so that marks close together stand side by side
  for (const auto& [place, row] : std::vector(points.rbegin(), points.rend())) {
    const std::string mark = mark_of(*row);
    if (mark.empty()) continue;
    free = std::min(free - 12, x(place));
    svg_.line(std::array{Point{free, top_ - 10}, Point{x(place), top_}, Point{x(place), bottom}},
              muted, 1, "2 3");
    svg_.text({free, top_ - 12}, mark, of_marks);
  }
  std::vector<std::vector<Point>> middles;
  for (std::size_t i = 0; i < values_.size(); ++i) {
    std::vector<Point> middle, band, lower;
    for (const auto& [place, row] : points) {
      const auto estimate = values_[i].estimate(*row);
      if (!estimate) continue;
      middle.push_back({x(place), y(estimate->value)});
      band.push_back({x(place), y(estimate->high)});
      lower.push_back({x(place), y(estimate->low)});
    }
    band.insert(band.end(), lower.rbegin(), lower.rend());
    if (values_[i].has_interval) svg_.shade(band, series_colour(i));
    middles.push_back(middle);
  }
  // Over every band.
  for (std::size_t i = 0; i < middles.size(); ++i) {
    svg_.line(middles[i], series_colour(i), 2.2, dashes_of(i));
    if (middles[i].size() > 30) continue;
    for (const auto point : middles[i]) svg_.dot(point, series_colour(i));
  }
  draw_axis_titles(left, page_right, bottom, label_of(key), quantity());
}

}  // namespace coinsim::query

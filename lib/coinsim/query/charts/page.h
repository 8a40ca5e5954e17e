// Internal. The page that a chart is drawn on, from the top down. Each shape has a file of its own.
#pragma once

#include <optional>

#include "coinsim/query/charts/charts.h"
#include "coinsim/query/charts/scale.h"
#include "coinsim/query/charts/svg.h"

namespace coinsim::query {

inline constexpr double page_width = 760;
inline constexpr double page_margin = 24;
inline constexpr double page_right = page_width - page_margin;
inline constexpr std::string_view faint = "#e4e4e4";
inline constexpr std::string_view muted = "#666666";

std::string_view colour_of(std::size_t series);
std::string_view dashes_of(std::size_t series);
std::string label_of(const Figure& figure);
std::string labels_of(std::span<const Figure> figures);

class ChartPage {
 public:
  ChartPage(const Chart& chart, const std::vector<Column>& columns, std::span<const Row> rows);

  std::string draw(const Chart& chart, Captions captions);

 private:
  struct Bar {
    std::string label;  // on the first of a group
    const Figure* figure;
    const Row* row;
    std::size_t series;
  };

  std::string_view series_colour(std::size_t series) const {
    return colour_of(series < colours_.size() ? colours_[series] : series);
  }
  Unit unit() const { return values_.front().column.unit; }
  std::string quantity() const;
  void write_paragraph(std::string_view words, const Lettering& lettering);
  Scale value_scale(double from, double to);
  void draw_legend(bool dashed);
  void draw_axis_titles(double left, double right, double bottom, const std::string& across,
                        const std::string& up);

  void draw_lines();

  bool is_marked(const Row& row) const { return marks_ && row[marks_->index] == Cell(true); }
  void draw_heat_maps();
  void draw_heat_map(const Figure& figure);
  void draw_colour_key(double left, const Scale& scale);

  std::vector<Bar> list_bars(bool ranked);
  void draw_bars(bool ranked);

  std::span<const Row> rows_;
  std::vector<int> colours_;
  std::vector<Figure> keys_;
  std::vector<Figure> values_;
  std::optional<Figure> marks_;
  std::vector<std::string> footnotes_;
  Svg svg_;
  double top_ = page_margin + 4;
};

}  // namespace coinsim::query

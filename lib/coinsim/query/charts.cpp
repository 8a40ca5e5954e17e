#include "coinsim/query/charts.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "coinsim/query/svg.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::query {
namespace {

constexpr double page_width = 760;
constexpr double page_margin = 24;
constexpr double page_right = page_width - page_margin;
constexpr std::size_t max_bar_rows = 60;

// Okabe and Ito's colours, which colour-blind readers can tell apart. Dashes help in grey.
constexpr std::array<std::string_view, 7> series_colours{"#D55E00", "#0072B2", "#009E73", "#E69F00",
                                                         "#CC79A7", "#56B4E9", "#000000"};
constexpr std::array<std::string_view, 4> series_dashes{"", "7 3", "2 2", "9 3 2 3"};
constexpr std::string_view faint = "#e4e4e4";
constexpr std::string_view muted = "#666666";

std::string_view colour_of(std::size_t series) {
  return series_colours[series % series_colours.size()];
}
std::string_view dashes_of(std::size_t series) {
  return series_dashes[series % series_dashes.size()];
}
std::string to_hex(Colour c) { return fmt::format("#{:02x}{:02x}{:02x}", c.red, c.green, c.blue); }

// p_attacker_wins reads "attacker wins", since its axis says that it is a chance.
std::string label_of(const Figure& figure) {
  std::string_view name = figure.column.name;
  if (name.starts_with("p_")) name.remove_prefix(2);
  std::string label = text::printable(name, 40);
  std::ranges::replace(label, '_', ' ');
  return label;
}

std::string labels_of(std::span<const Figure> figures) {
  std::vector<std::string> labels;
  for (const auto& figure : figures) labels.push_back(label_of(figure));
  return text::join(labels);
}

// From values to places on the page, with round ticks.
struct Scale {
  double least;
  double most;
  double from;
  double to;
  Unit unit = Unit::plain;
  double min_step = 0;

  double operator()(double value) const {
    return std::lerp(from, to, (value - least) / (most - least));
  }

  double step() const {
    const double rough = (most - least) / 7;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double digit = rough / power;
    return std::max(min_step, power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10));
  }

  Scale rounded() const {
    Scale wider = *this;
    wider.least = std::floor(least / step() + 1e-9) * step();
    wider.most = std::ceil(most / step() - 1e-9) * step();
    return wider;
  }

  void each_tick(const auto& draw) const {
    const double first = std::ceil(least / step() - 1e-9);
    for (int i = 0; i < 12 && (first + i) * step() <= most + step() * 1e-9; ++i) {
      const double value = (first + i) * step() + 0.0;  // never minus zero
      draw((*this)(value), unit == Unit::plain ? fmt::format("{:.10g}", value)
                                               : fmt::format("{:.6g}%", value * 100));
    }
  }
};

// Drawn from the top of the page down.
class ChartPage {
 public:
  ChartPage(const Chart& chart, const std::vector<Column>& columns, std::span<const Row> rows)
      : rows_(rows) {
    const auto figures = figures_of(columns);
    const auto named = [&](const std::string& name) {
      // The last, for a result may share its name with a key before it.
      const auto found = std::find_if(figures.rbegin(), figures.rend(),
                                      [&](const Figure& f) { return f.column.name == name; });
      if (found == figures.rend()) throw std::logic_error("the chart names no column: " + name);
      return *found;
    };
    std::ranges::transform(chart.keys, std::back_inserter(keys_), named);
    std::ranges::transform(chart.values, std::back_inserter(values_), named);
    if (chart.shape == Shape::heat_map) values_.resize(1);
    if (!chart.marks.empty()) marks_ = named(chart.marks);
  }

  std::string draw(const Chart& chart, Captions captions) {
    std::string title = chart.title;
    if (title.empty()) {
      title = quantity() + (keys_.empty() ? "" : ", by " + labels_of(keys_));
      if (title[0] >= 'a' && title[0] <= 'z') title[0] += 'A' - 'a';
    }
    write_paragraph(title, {.size = 17, .bold = true});
    write_paragraph(captions.subtitle, {.colour = muted});
    top_ += 8;
    switch (chart.shape) {
      case Shape::lines: draw_lines(); break;
      case Shape::heat_map: draw_heat_map(); break;
      case Shape::bars: draw_bars(); break;
    }
    captions.notes.insert(captions.notes.begin(), footnotes_.begin(), footnotes_.end());
    for (const auto& note : captions.notes) write_paragraph(note, {.size = 11, .colour = muted});
    return svg_.document(page_width, top_ + 8, title);
  }

 private:
  Unit unit() const { return values_.front().column.unit; }

  std::string quantity() const {
    const auto kind = unit() == Unit::chance   ? "chance"
                      : unit() == Unit::change ? "change"
                                               : "value";
    if (values_.size() > 1) return kind;
    const auto label = label_of(values_.front());
    return unit() == Unit::chance && label != kind ? "chance: " + label : label;
  }

  void write_paragraph(std::string_view words, const Lettering& lettering) {
    std::string line;
    const auto end_line = [&] {
      svg_.text({page_margin, top_}, std::exchange(line, {}), lettering);
      top_ += lettering.size + 6;
    };
    for (const auto word : text::split(words, " \n")) {
      if (!line.empty() && lettering.width_of(line + ' ' + std::string(word)) > page_right)
        end_line();
      line.append(line.empty() ? "" : " ").append(word);
    }
    if (!line.empty()) end_line();
  }

  // Takes in 0 and every interval.
  Scale value_scale(double from, double to) {
    Scale scale{0, 0, from, to, unit()};
    double widest = 0;
    for (const auto& figure : values_) {
      for (const auto& row : rows_) {
        const auto estimate = figure.estimate(row).value_or(chance::Estimate{});
        scale.least = std::min(scale.least, estimate.low);
        scale.most = std::max(scale.most, estimate.high);
        widest = std::max(widest, estimate.width());
      }
    }
    if (widest > 0) footnotes_.emplace_back("Sampled, and drawn with 95% intervals.");
    if (scale.most - scale.least < 1e-12) scale.most = 1;
    return scale.rounded();
  }

  void draw_legend(bool dashed) {
    if (values_.size() < 2) return;
    double x = page_margin;
    for (std::size_t i = 0; i < values_.size(); ++i) {
      const auto label = label_of(values_[i]);
      const double width = 44 + Lettering{}.width_of(label);
      if (x + width > page_width) x = page_margin, top_ += 18;
      svg_.line({x, top_}, {x + 24, top_}, colour_of(i), dashed ? 2.5 : 10,
                dashed ? dashes_of(i) : "");
      svg_.text({x + 30, top_}, label);
      x += width;
    }
    top_ += 24;
  }

  void draw_axis_titles(double left, double right, double bottom, const std::string& across,
                        const std::string& up) {
    svg_.text({(left + right) / 2, bottom + 36}, across, {.anchor = Anchor::middle, .size = 13});
    svg_.text({page_margin, (top_ + bottom) / 2}, up,
              {.anchor = Anchor::middle, .size = 13, .upright = false});
    top_ = bottom + 60;
  }

  void draw_lines() {
    draw_legend(true);
    const Figure& key = keys_.at(0);
    std::vector<std::pair<double, const Row*>> points;
    for (const auto& row : rows_) {
      points.emplace_back(number_in(row[key.index]).value_or(points.size() + 1), &row);
    }
    std::ranges::sort(points);
    const double left = 84;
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

    for (const auto& [place, row] : points) {
      const auto mark = marks_ ? text::printable(marks_->text(*row), 44) : "";
      if (mark.empty()) continue;
      svg_.line({x(place), top_}, {x(place), bottom}, muted, 1, "2 3");
      svg_.text({x(place) + (place == first ? 8 : -8), top_ + 4}, mark,
                {.anchor = Anchor::end, .size = 11, .colour = muted, .upright = false});
    }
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
      if (values_[i].has_interval) svg_.shade(band, colour_of(i));
      svg_.line(middle, colour_of(i), 2.2, dashes_of(i));
      if (middle.size() > 30) continue;
      for (const auto point : middle) svg_.dot(point, colour_of(i));
    }
    draw_axis_titles(left, page_right, bottom, label_of(key), quantity());
  }

  void draw_heat_map() {
    const Figure& figure = values_.front();
    const Grid grid(rows_, keys_.at(0).index, keys_.at(1).index);
    const auto widest = [](const std::vector<Cell>& cells) {
      double width = 0;
      for (const auto& cell : cells) width = std::max(width, Lettering{}.width_of(cell_text(cell)));
      return std::min(width, 200.0);
    };
    const double left = 52 + widest(grid.down);
    const double right = page_right - 70;
    const double width = (right - left) / grid.across.size();
    const double height = std::clamp(400.0 / grid.down.size(), 1.0, 56.0);
    const double bottom = top_ + height * grid.down.size();
    const auto [least, most] = span_of(figure, rows_);
    const Scale share{least, most, 0, 1};

    double reach = 0;
    for (std::size_t y = 0; y < grid.down.size(); ++y) {
      for (std::size_t x = 0; x < grid.across.size(); ++x) {
        const auto estimate = grid.at(y, x) ? figure.estimate(*grid.at(y, x)) : std::nullopt;
        if (!estimate) continue;
        reach = std::max(reach, estimate->width());
        const Point corner{left + x * width, bottom - (y + 1) * height};
        const Colour colour = heat(share(estimate->value));
        svg_.rectangle(corner, width, height, to_hex(colour));
        if (width < 34 || height < 14) continue;
        svg_.text(
            {corner.x + width / 2, corner.y + height / 2},
            unit() == Unit::chance ? text::percent(estimate->value, 0)
                                   : cell_text((*grid.at(y, x))[figure.index], unit()),
            {.anchor = Anchor::middle, .size = 11, .colour = colour.is_dark() ? "white" : "black"});
      }
    }
    const auto every = [](double needed, double room) {
      return std::size_t(std::ceil(needed / room));
    };
    for (std::size_t y = 0; y < grid.down.size(); y += every(15, height)) {
      svg_.text({left - 8, bottom - (y + 0.5) * height},
                text::printable(cell_text(grid.down[y]), 28), {.anchor = Anchor::end});
    }
    for (std::size_t x = 0; x < grid.across.size(); x += every(widest(grid.across) + 6, width)) {
      svg_.text({left + (x + 0.5) * width, bottom + 14},
                text::printable(cell_text(grid.across[x]), 28), {.anchor = Anchor::middle});
    }
    draw_colour_key(right + 16, {least, most, bottom, top_, unit()});
    footnotes_.push_back("Colour shows " + quantity() + ".");
    if (reach > 0) {
      footnotes_.push_back("Sampled: the widest 95% interval spans " + cell_text(reach, unit()) +
                           ".");
    }
    draw_axis_titles(left, right, bottom, label_of(keys_[1]), label_of(keys_[0]));
  }

  void draw_colour_key(double left, const Scale& scale) {
    constexpr int steps = 40;
    const double height = (scale.from - scale.to) / steps;
    for (int i = 0; i < steps; ++i) {
      svg_.rectangle({left, scale.from - (i + 1) * height}, 14, height,
                     to_hex(heat((i + 0.5) / steps)));
    }
    scale.each_tick([&](double at, const std::string& label) {
      svg_.text({left + 19, at}, label, {.size = 11});
    });
  }

  struct Bar {
    std::string label;  // on the first of a group
    const Figure* figure;
    const Row* row;
    std::size_t series;
  };

  // With no keys, a bar for each figure of the one row.
  std::vector<Bar> list_bars() {
    std::vector<const Row*> shown;
    for (const auto& row : rows_) shown.push_back(&row);
    if (shown.size() > max_bar_rows) {
      std::ranges::stable_sort(shown, std::greater{}, [&](const Row* row) {
        return std::abs(number_in((*row)[values_.front().index]).value_or(0));
      });
      shown.resize(max_bar_rows);
      std::ranges::sort(shown);
      footnotes_.push_back(fmt::format("The largest {} of {} rows.", max_bar_rows, rows_.size()));
    }
    std::vector<Bar> bars;
    for (const Row* row : shown) {
      std::vector<std::string> words;
      for (const auto& key : keys_) words.push_back(key.text(*row));
      for (std::size_t i = 0; i < values_.size(); ++i) {
        const auto label = keys_.empty() ? label_of(values_[i]) : i == 0 ? text::join(words) : "";
        bars.push_back({text::printable(label, 50), &values_[i], row, i});
      }
    }
    return bars;
  }

  void draw_bars() {
    if (!keys_.empty()) draw_legend(false);
    const auto bars = list_bars();
    const bool grouped = !keys_.empty() && values_.size() > 1;
    const double pitch = grouped ? 14 : bars.size() > 20 ? 17 : 26;
    const double gap = grouped ? 10 : 0;
    double left = 0;
    for (const auto& bar : bars) left = std::max(left, Lettering{}.width_of(bar.label));
    left += 50;
    const double right = page_right - 44;
    const double bottom = top_ + bars.size() * (pitch + gap / values_.size());
    const Scale x = value_scale(left, right);
    x.each_tick([&](double at, const std::string& label) {
      svg_.line({at, top_}, {at, bottom}, faint);
      svg_.text({at, bottom + 14}, label, {.anchor = Anchor::middle});
    });

    double y = top_ + (pitch - gap) / 2;
    for (const auto& [label, figure, row, series] : bars) {
      if (series == 0) y += gap;
      if (!label.empty()) svg_.text({left - 8, y}, label, {.anchor = Anchor::end});
      if (const auto e = figure->estimate(*row)) {
        svg_.rectangle({x(std::min(0.0, e->value)), y - pitch * 0.4}, std::abs(x(e->value) - x(0)),
                       pitch * 0.8, colour_of(values_.size() == 1 ? 1 : series));
        if (e->width() > 0) svg_.line({x(e->low), y}, {x(e->high), y}, "black", 1.5);
        svg_.text({x(std::max(0.0, e->high)) + 5, y}, cell_text((*row)[figure->index], unit()),
                  {.size = 11, .colour = muted});
      }
      y += pitch;
    }
    svg_.line({x(0), top_}, {x(0), bottom}, muted);
    const auto side = labels_of(keys_);
    draw_axis_titles(left, right, bottom, quantity(),
                     Lettering{}.width_of(side) < bottom - top_ + 40 ? side : "");
  }

  std::span<const Row> rows_;
  std::vector<Figure> keys_;
  std::vector<Figure> values_;
  std::optional<Figure> marks_;
  std::vector<std::string> footnotes_;
  Svg svg_;
  double top_ = page_margin + 4;
};

}  // namespace

std::string draw_chart(const Chart& chart, const std::vector<Column>& columns,
                       std::span<const Row> rows, const Captions& captions) {
  return ChartPage(chart, columns, rows).draw(chart, captions);
}

}  // namespace coinsim::query

#include "coinsim/query/charts/charts.h"

#include <array>
#include <stdexcept>
#include <utility>

#include "coinsim/query/charts/page.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::query {
namespace {

// Okabe and Ito's colours, which colour-blind readers can tell apart. Dashes help in grey.
constexpr std::array<std::string_view, 7> series_colours{"#D55E00", "#0072B2", "#009E73", "#E69F00",
                                                         "#CC79A7", "#56B4E9", "#000000"};
constexpr std::array<std::string_view, 4> series_dashes{"", "7 3", "2 2", "9 3 2 3"};

}  // namespace

std::string_view colour_of(std::size_t series) {
  return series_colours[series % series_colours.size()];
}
std::string_view dashes_of(std::size_t series) {
  return series_dashes[series % series_dashes.size()];
}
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

ChartPage::ChartPage(const Chart& chart, const std::vector<Column>& columns,
                     std::span<const Row> rows)
    : rows_(rows), colours_(chart.colours) {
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
  if (!chart.marks.empty()) marks_ = named(chart.marks);
}

std::string ChartPage::draw(const Chart& chart, Captions captions) {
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
    case Shape::heat_map: draw_heat_maps(); break;
    case Shape::bars: draw_bars(chart.ranked); break;
  }
  captions.notes.insert(captions.notes.begin(), footnotes_.begin(), footnotes_.end());
  for (const auto& note : captions.notes) write_paragraph(note, {.size = 11, .colour = muted});
  return svg_.document(page_width, top_ + 8, title);
}

std::string ChartPage::quantity() const {
  const auto kind = unit() == Unit::chance ? "chance" : unit() == Unit::change ? "change" : "value";
  if (values_.size() > 1) return kind;
  const auto label = label_of(values_.front());
  return unit() == Unit::chance && label != kind ? "chance: " + label : label;
}

void ChartPage::write_paragraph(std::string_view words, const Lettering& lettering) {
  std::string line;
  const auto end_line = [&] {
    svg_.text({page_margin, top_}, std::exchange(line, {}), lettering);
    top_ += lettering.size + 6;
  };
  for (const auto word : text::split(words, " \n")) {
    if (!line.empty() && lettering.width_of(line + ' ' + std::string(word)) > page_right) {
      end_line();
    }
    line.append(line.empty() ? "" : " ").append(word);
  }
  if (!line.empty()) end_line();
}

// Takes in 0 and every interval.
Scale ChartPage::value_scale(double from, double to) {
  Scale scale{0, 0, from, to, unit()};
  double widest = 0;
  for (const auto& figure : values_) {
    for (const auto& row : rows_) {
      if (is_marked(row)) continue;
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

void ChartPage::draw_legend(bool dashed) {
  if (values_.size() < 2) return;
  double x = page_margin;
  for (std::size_t i = 0; i < values_.size(); ++i) {
    const auto label = label_of(values_[i]);
    const double width = 44 + Lettering{}.width_of(label);
    if (x + width > page_width) x = page_margin, top_ += 18;
    svg_.line({x, top_}, {x + 24, top_}, series_colour(i), dashed ? 2.5 : 10,
              dashed ? dashes_of(i) : "");
    svg_.text({x + 30, top_}, label);
    x += width;
  }
  top_ += 24;
}

void ChartPage::draw_axis_titles(double left, double right, double bottom,
                                 const std::string& across, const std::string& up) {
  svg_.text({(left + right) / 2, bottom + 36}, across, {.anchor = Anchor::middle, .size = 13});
  svg_.text({page_margin, (top_ + bottom) / 2}, up,
            {.anchor = Anchor::middle, .size = 13, .upright = false});
  top_ = bottom + 60;
}

std::string draw_chart(const Chart& chart, const std::vector<Column>& columns,
                       std::span<const Row> rows, const Captions& captions) {
  return ChartPage(chart, columns, rows).draw(chart, captions);
}

}  // namespace coinsim::query

#include <limits>

#include "coinsim/query/charts/page.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::query {

constexpr std::size_t max_bar_rows = 60;

// With no keys, a bar for each figure of the one row.
std::vector<ChartPage::Bar> ChartPage::list_bars(bool ranked) {
  std::vector<const Row*> shown;
  for (const auto& row : rows_) {
    if (!is_marked(row)) shown.push_back(&row);
  }
  const std::size_t most = values_.size() > 1 ? max_bar_rows / 3 : max_bar_rows;
  if (shown.size() > most) {
    std::ranges::stable_sort(shown, std::greater{}, [&](const Row* row) {
      double largest = std::numeric_limits<double>::lowest();
      for (const Figure& figure : values_) {
        const double value = number_in((*row)[figure.index]).value_or(0);
        largest = std::max(largest, ranked ? value : std::abs(value));
      }
      return largest;
    });
    shown.resize(most);
    if (!ranked) std::ranges::sort(shown);
    footnotes_.push_back(fmt::format("The largest {} of {} rows.", most, rows_.size()));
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

void ChartPage::draw_bars(bool ranked) {
  if (!keys_.empty()) draw_legend(false);
  const auto bars = list_bars(ranked);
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
                     pitch * 0.8, values_.size() == 1 ? colour_of(1) : series_colour(series));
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

}  // namespace coinsim::query

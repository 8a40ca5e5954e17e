#include "coinsim/query/jobs/plot.h"

#include <fmt/format.h>

#include <algorithm>

#include "coinsim/query/charts/charts.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::query {
namespace {

[[noreturn]] void refuse_plot_size() {
  throw LimitError(fmt::format("plot: over the limit of {} rows; narrow the question",
                               text::with_commas(max_plotted_rows)));
}

// Numbers that can be given together, such as cards, are names. A line between them means nothing.
bool names_things(const Job& job) {
  return std::ranges::any_of(job.sources(), [](const Source& source) {
    return source.varies() && source.field != nullptr && source.field->takes_several;
  });
}

// "battle: attacker british, tories 3"
std::string describe_fixed(const Job& job) {
  std::vector<std::string> parts;
  for (const auto& source : job.sources()) {
    if (source.varies() || source.field->kind == Field::Kind::flag) continue;
    const auto value = cell_text(source.values[0].shown);
    parts.push_back(source.field->is_positional ? value : source.name + " " + value);
  }
  return job.request.query + (parts.empty() ? "" : ": ") + text::join(parts, " · ");
}

}  // namespace

Plot::Plot(const Job& job) : job_(job) {
  if (job.size() > std::int64_t{max_plotted_rows}) refuse_plot_size();
  const auto keys = Layout::keys(job).header().keys;
  if (keys > 2 && job.request.cases.empty()) {
    throw InputError(fmt::format("plot: {} fields vary, and a picture can show two", keys));
  }
}

void Plot::add(Row row) {
  if (rows_.size() == max_plotted_rows) refuse_plot_size();
  rows_.push_back(std::move(row));
}

Chart Plot::default_chart() const {
  Chart chart;
  const auto figures = figures_of(header_.columns);
  // A view's own first column tells its rows apart.
  const auto keys = std::min(figures.size(), header_.keys + (job_.view() ? 1 : 0));
  for (const auto& figure : std::span(figures).first(keys)) {
    chart.keys.push_back(figure.column.name);
  }

  std::vector<Figure> numbers;
  for (const auto& figure : std::span(figures).subspan(keys)) {
    const auto has_number = [&](const Row& row) { return figure.estimate(row).has_value(); };
    if (std::ranges::any_of(rows_, has_number)) numbers.push_back(figure);
  }
  if (numbers.empty()) throw InputError("plot: this answer has no figure to draw");
  // One axis has one unit: that of the first result named, or else a chance.
  const auto is_chance = [](const Figure& f) { return f.column.unit == Unit::chance; };
  const bool chances = job_.request.results.empty() && std::ranges::any_of(numbers, is_chance);
  const Unit unit = chances ? Unit::chance : numbers.front().column.unit;
  for (const auto& figure : numbers) {
    if (figure.column.unit == unit) chart.values.push_back(figure.column.name);
  }

  if (keys == 0) chart.title = job_.query.summary;
  const auto numeric_key = [](const Row& row) { return number_in(row[0]).has_value(); };
  if (header_.is_grid) {
    chart.shape = Shape::heat_map;
    if (job_.request.results.empty()) chart.values.resize(1);
  } else if (job_.view()) {
    chart.values.resize(1);
  } else if (keys == 1 && std::ranges::all_of(rows_, numeric_key) && !names_things(job_)) {
    chart.shape = Shape::lines;
  }
  return chart;
}

std::string Plot::draw(const std::vector<std::string>& notes) const {
  if (rows_.empty()) throw InputError("plot: this answer has no rows to draw");
  Chart chart = chart_ ? *chart_ : default_chart();
  if (chart_ && header_.keys > 0) {
    if (chart.shape != Shape::bars) throw InputError("plot: this chart shows one case at a time");
    for (auto key = header_.keys; key-- > 0;) {
      chart.keys.insert(chart.keys.begin(), header_.columns[key].name);
    }
  }
  chart.colours = job_.query.chart_colours;
  if (!job_.request.title.empty()) chart.title = job_.request.title;
  return draw_chart(chart, header_.columns, rows_, {describe_fixed(job_), notes});
}

}  // namespace coinsim::query

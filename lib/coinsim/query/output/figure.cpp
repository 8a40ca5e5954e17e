#include "coinsim/query/output/figure.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "coinsim/query/output/encode.h"
#include "coinsim/text/format.h"

namespace coinsim::query {
namespace {

// The distinct cells of a column in order, and each one's place.
std::map<Cell, std::size_t> rank_cells(std::span<const Row> rows, std::size_t column,
                                       std::vector<Cell>& cells) {
  std::map<Cell, std::size_t> places;
  for (const auto& row : rows) {
    if (places.try_emplace(row[column]).second) cells.push_back(row[column]);
  }
  std::ranges::stable_sort(cells, {},
                           [](const Cell& c) { return number_in(c).value_or(INFINITY); });
  for (std::size_t i = 0; i < cells.size(); ++i) places[cells[i]] = i;
  return places;
}

}  // namespace

std::optional<double> number_in(const Cell& cell) {
  if (const auto* integer = std::get_if<std::int64_t>(&cell)) return *integer;
  if (const auto* real = std::get_if<double>(&cell); real && std::isfinite(*real)) return *real;
  return std::nullopt;
}

std::string cell_text(const Cell& cell, Unit unit) {
  if (const auto* words = std::get_if<std::string>(&cell)) return text::printable(*words, 200);
  const auto* real = std::get_if<double>(&cell);
  if (real == nullptr) return csv_cell(cell);
  switch (unit) {
    case Unit::chance: return text::percent(*real);
    case Unit::change: return text::points(*real);
    case Unit::plain: break;
  }
  return text::decimal(*real, std::abs(*real) < 0.01 && *real != 0 ? 4 : 2);
}

std::optional<chance::Estimate> Figure::estimate(const Row& row) const {
  const auto value = number_in(row[index]);
  if (!value) return std::nullopt;
  if (!has_interval) return chance::exactly(*value);
  return chance::Estimate{*value, number_in(row[index + 1]).value_or(*value),
                          number_in(row[index + 2]).value_or(*value)};
}

std::string Figure::text(const Row& row) const {
  const auto figure = estimate(row);
  if (!figure || figure->width() == 0) return cell_text(row[index], column.unit);
  switch (column.unit) {
    case Unit::chance: return text::percent(*figure);
    case Unit::plain: return text::decimal(*figure);
    case Unit::change: break;
  }
  return text::points(*figure);
}

std::vector<Figure> figures_of(const std::vector<Column>& columns) {
  std::vector<Figure> figures;
  for (std::size_t i = 0; i < columns.size(); i += figures.back().has_interval ? 3 : 1) {
    const auto& name = columns[i].name;
    figures.push_back({columns[i], i,
                       i + 2 < columns.size() && columns[i + 1].name == name + "_low" &&
                           columns[i + 2].name == name + "_high"});
  }
  return figures;
}

Grid::Grid(std::span<const Row> rows, std::size_t down_column, std::size_t across_column) {
  auto ys = rank_cells(rows, down_column, down);
  auto xs = rank_cells(rows, across_column, across);
  for (const auto& row : rows) {
    places_.emplace_back(ys[row[down_column]] * across.size() + xs[row[across_column]], &row);
  }
  std::ranges::sort(places_);
}

const Row* Grid::at(std::size_t y, std::size_t x) const {
  const auto place = y * across.size() + x;
  const auto found = std::ranges::lower_bound(places_, place, {}, [](auto& p) { return p.first; });
  return found != places_.end() && found->first == place ? found->second : nullptr;
}

std::pair<double, double> span_of(const Figure& figure, std::span<const Row> rows) {
  if (figure.column.unit == Unit::chance) return {0, 1};
  double least = INFINITY;
  double most = -INFINITY;
  for (const auto& row : rows) {
    if (const auto value = number_in(row[figure.index])) {
      least = std::min(least, *value);
      most = std::max(most, *value);
    }
  }
  if (least > most) return {0, 1};
  return {least, most > least ? most : least + 1};
}

Colour heat(double share) {
  constexpr std::array<Colour, 9> stops{{{68, 1, 84},
                                         {71, 45, 123},
                                         {59, 82, 139},
                                         {44, 114, 142},
                                         {33, 145, 140},
                                         {40, 174, 128},
                                         {94, 201, 98},
                                         {173, 220, 48},
                                         {253, 231, 37}}};
  const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
  const auto below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  const auto mix = [&](std::uint8_t Colour::*part) {
    return static_cast<std::uint8_t>(
        std::lround(std::lerp(stops[below].*part, stops[below + 1].*part, place - below)));
  };
  return {mix(&Colour::red), mix(&Colour::green), mix(&Colour::blue)};
}

}  // namespace coinsim::query

// Internal. Reading finished rows as people do: figures with their intervals, and grids.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "coinsim/chance/estimate.h"
#include "coinsim/query/fields/table.h"

namespace coinsim::query {

std::optional<double> number_in(const Cell& cell);

// "37.0%", "+2.1%", "1.25", "yes".
std::string cell_text(const Cell& cell, Unit unit = Unit::plain);

// A column, with the two that follow it if they are its interval.
struct Figure {
  Column column;
  std::size_t index = 0;
  bool has_interval = false;

  std::optional<chance::Estimate> estimate(const Row& row) const;
  std::string text(const Row& row) const;
};

std::vector<Figure> figures_of(const std::vector<Column>& columns);

// Rows set out by two of their columns. Numbers are sorted; words keep the order they came in.
struct Grid {
  Grid(std::span<const Row> rows, std::size_t down_column, std::size_t across_column);

  // Null where the table has no such row.
  const Row* at(std::size_t y, std::size_t x) const;

  std::vector<Cell> down;
  std::vector<Cell> across;

 private:
  std::vector<std::pair<std::size_t, const Row*>> places_;  // sorted
};

// The least and greatest of a figure; 0 and 1 for a chance.
std::pair<double, double> span_of(const Figure& figure, std::span<const Row> rows);

struct Colour {
  std::uint8_t red, green, blue;

  bool is_dark() const { return 2 * red + 7 * green + blue < 1300; }
};

// From 0 to 1 along viridis, which reads the same to colour-blind eyes and in grey.
Colour heat(double share);

}  // namespace coinsim::query

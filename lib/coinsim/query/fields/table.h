// Internal. The cells, columns and rows that every answer becomes.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <variant>
#include <vector>
#include "coinsim/chance/estimate.h"
#include "coinsim/sim/tally.h"

namespace coinsim::query {

// Nothing, yes or no, a whole number, a real number, or text.
using Cell = std::variant<std::monostate, bool, std::int64_t, double, std::string>;
using Row = std::vector<Cell>;

// Text and plots show a chance as a percentage, and a change of chance as signed points.
enum class Unit : std::uint8_t { plain, chance, change };

// Columns named x_low and x_high are the interval of the column x.
struct Column {
  std::string name;
  Unit unit = Unit::plain;
};

// A figure and its interval, as three columns.
inline void add_estimate(std::vector<Column>& columns, const std::string& name, Unit unit) {
  for (const char* end : {"", "_low", "_high"}) columns.push_back({name + end, unit});
}
inline void add_estimate(Row& row, const chance::Estimate& estimate) {
  row.insert(row.end(), {estimate.value, estimate.low, estimate.high});
}

enum class Shape : std::uint8_t { bars, lines, heat_map };

// How to draw a table, by the names of its columns.
struct Chart {
  Shape shape = Shape::bars;
  std::string title;
  std::vector<std::string> keys;    // bars' labels; lines' x; a heat map's y, then x
  std::vector<std::string> values;  // a series each, or a heat map each
  std::string marks;         // for lines, text to write at a row; elsewhere, yes to leave a row out
  bool ranked = false;       // of too many bars, show the highest in order, and not the longest
  std::vector<int> colours;  // of the first series, by their places in the usual order
};

// Where a query sends an answer of many rows. Rows stream out as they come.
class Table {
 public:
  virtual ~Table() = default;

  // First, and the same for every case of a job.
  virtual void columns(std::vector<Column> columns) = 0;
  virtual void row(const Row& cells) = 0;

  // For a table that is declared with `of_tallies`: the first cells, and the tally that gives the
  // rest.
  virtual void tallied_row(const Row& cells, const sim::Tally& tally) = 0;
  // As a query's own notes, for what is known only once the work is done.
  virtual void note(std::string text) = 0;

  // What to print in place of the rows, when one case is asked for as text.
  virtual void text(std::string answer) = 0;

  // For a table that is declared `as_page`: if a page was asked for, this makes it, from the notes.
  virtual void page(std::function<std::string(const std::vector<std::string>&)> make) = 0;

  // By default, --plot draws bars of the first chance against the first column.
  virtual void chart(Chart chart) = 0;
};

}  // namespace coinsim::query

// Internal. Where rows go: a writer for each format.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "coinsim/io/output.h"

#include "coinsim/query/output/encode.h"

namespace coinsim::query {

struct Header {
  std::vector<Column> columns;
  std::size_t keys = 0;  // how many of them, from the first, tell the cases apart
  bool is_grid = false;  // two swept keys, and a row for each pair
};

// Rows on their way out, in whichever form their writer keeps them.
struct Batch {
  std::string bytes;
  std::vector<Row> rows;

  void clear() {
    bytes.clear();
    rows.clear();
  }
};

class Writer {
 public:
  virtual ~Writer() = default;

  virtual void begin(const Header& header) = 0;
  // The costly half of writing, which is done on many threads at once.
  virtual void stage(const Row& row, Batch& batch) const = 0;
  // One batch at a time, in order.
  virtual void write(Batch& batch) = 0;
  virtual void finish() {}
};

std::unique_ptr<Writer> csv_writer(io::Output& out);
std::unique_ptr<Writer> json_writer(io::Output& out);

// The table of the text, for a forum.
std::unique_ptr<Writer> markdown_writer(io::Output& out);
// On one line, with nothing that Markdown would take for markup.
std::string markdown_text(std::string_view words);

// An aligned table, or a grid for two swept fields. So many rows are held to set the widths or to
// make the grid, and the rest stream.
inline constexpr std::size_t text_rows_held = 5000;
std::unique_ptr<Writer> text_writer(io::Output& out, bool coloured);

}  // namespace coinsim::query

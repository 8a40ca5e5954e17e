// Internal. Reading CSV records.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace coinsim::io {

struct CsvRecord {
  int line;
  std::span<const std::string> cells;
};

// Calls `take` with each record that has something in it, until it returns false. `text` has LF
// line ends. A cell keeps its outer spaces, and any quotes that do not enclose it.
// Broken quoting throws InputError, which names `file` and the line.
void read_csv(std::string_view text, char delimiter, std::string_view file,
              const std::function<bool(const CsvRecord&)>& take, int first_line = 1);

}  // namespace coinsim::io

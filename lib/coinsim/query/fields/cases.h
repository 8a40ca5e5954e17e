// Internal. A case file, as a spreadsheet saves it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "coinsim/io/input.h"

namespace coinsim::query {

inline constexpr std::size_t max_case_bytes = 256 * io::megabyte;
inline constexpr std::size_t max_case_columns = 1000;

// Each distinct cell is kept once, and so is read as a value once.
struct CaseColumn {
  std::string header;
  std::vector<std::string> distinct;
  std::vector<int> first_lines;      // of each distinct cell
  std::vector<std::uint32_t> picks;  // for each row, which of them it has
};

struct CaseFile {
  std::vector<CaseColumn> columns;
  std::vector<int> lines;  // of each row
};

// The header is the row near the top that names the most fields, under whichever delimiter makes
// it so. Rows above it are titles.
CaseFile read_cases(std::string_view text, const std::string& file,
                    const std::function<bool(std::string_view)>& is_field,
                    const std::vector<std::string>& field_names);

}  // namespace coinsim::query

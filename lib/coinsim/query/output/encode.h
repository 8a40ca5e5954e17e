// Internal. Cells as CSV and JSON.
#pragma once

#include <string>
#include <vector>

#include "coinsim/query/fields/table.h"

namespace coinsim::query {

// Text that a spreadsheet would run as a formula gets a leading apostrophe.
void append_csv(std::string& out, const Cell& cell);
void append_json(std::string& out, const Cell& cell);

std::string csv_cell(const Cell& cell);

// Each with its line end.
void append_csv(std::string& out, const Row& row);
std::string csv_header(const std::vector<Column>& columns);

}  // namespace coinsim::query

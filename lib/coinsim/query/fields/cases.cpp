#include "coinsim/query/fields/cases.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <unordered_map>

#include "coinsim/error.h"
#include "coinsim/io/csv.h"
#include "coinsim/text/words.h"

namespace coinsim::query {
namespace {

constexpr int max_title_lines = 50;

struct HeaderRow {
  std::vector<std::string> cells;
  std::ptrdiff_t fields = 0;
  char delimiter = ',';
  int line = 0;
};

InputError too_wide(const std::string& file, int line) {
  return InputError(
      fmt::format("{}:{}: over the limit of {} columns", file, line, max_case_columns));
}

// Each line is tried alone, so that a title need not be valid CSV.
HeaderRow find_header(std::string_view text, const std::string& file,
                      const std::function<bool(std::string_view)>& is_field,
                      const std::vector<std::string>& field_names) {
  HeaderRow best;
  std::string hint;
  std::optional<InputError> broken;
  for (int line = 1; line <= max_title_lines && !text.empty(); ++line) {
    for (const char delimiter : {',', ';', '\t', '|'}) {
      const auto consider = [&](const io::CsvRecord& record) {
        const auto cells = record.cells.first(std::min(record.cells.size(), max_case_columns + 1));
        const auto fields = std::ranges::count_if(cells, is_field);
        if (record.line == 1 && fields > best.fields) {
          best = {{cells.begin(), cells.end()}, fields, delimiter, line};
          for (auto& name : best.cells) name = std::string(text::trim(name));
        }
        if (record.cells.size() > max_case_columns) broken = too_wide(file, line);
        if (best.fields == 0 && hint.empty()) hint = text::did_you_mean(cells[0], field_names);
        return false;
      };
      try {
        io::read_csv(text.substr(0, io::megabyte), delimiter, file, consider);
      } catch (const InputError& error) {
        if (line == 1 && delimiter == ',') broken = error;
      }
    }
    text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
  }
  if (best.fields > 0) return best;
  if (broken) throw InputError(*broken);
  throw InputError(fmt::format("{}: no header row names a field{}", file,
                               hint.empty() ? text::suggest("", field_names) : hint));
}

void check_header(const HeaderRow& header, const std::string& file) {
  if (header.cells.size() > max_case_columns) throw too_wide(file, header.line);
  std::set<std::string> seen;
  for (const auto& name : header.cells) {
    if (name.empty() || seen.insert(text::slug(name)).second) continue;
    throw InputError(
        fmt::format("{}:{}: two columns are named {}", file, header.line, text::quote(name)));
  }
}

}  // namespace

CaseFile read_cases(std::string_view text, const std::string& file,
                    const std::function<bool(std::string_view)>& is_field,
                    const std::vector<std::string>& field_names) {
  if (text::trim(text).empty()) throw InputError(file + " is empty");
  const auto header = find_header(text, file, is_field, field_names);
  check_header(header, file);
  for (int line = 1; line < header.line; ++line) text.remove_prefix(text.find('\n') + 1);

  CaseFile cases;
  for (const auto& name : header.cells) cases.columns.push_back({name});
  std::vector<std::unordered_map<std::string, std::uint32_t>> known(header.cells.size());
  const std::string blank;
  const auto add_row = [&](const io::CsvRecord& record) {
    if (record.line == header.line) return true;
    for (auto i = header.cells.size(); i < record.cells.size(); ++i) {
      if (text::trim(record.cells[i]).empty()) continue;
      throw InputError(
          fmt::format("{}:{}: {} is past the header's {} columns; quote a cell that "
                      "holds the delimiter",
                      file, record.line, text::quote(record.cells[i]), known.size()));
    }
    // Rows may stop short, so a small file could otherwise ask for any amount of memory.
    if ((cases.lines.size() + 1) * known.size() > max_case_bytes) {
      throw InputError(fmt::format("{}: over the limit of {} cells", file, max_case_bytes));
    }
    for (std::size_t i = 0; i < known.size(); ++i) {
      auto& column = cases.columns[i];
      const auto& cell = i < record.cells.size() ? record.cells[i] : blank;
      const auto [entry, is_new] = known[i].try_emplace(cell, column.distinct.size());
      if (is_new) {
        column.distinct.push_back(cell);
        column.first_lines.push_back(record.line);
      }
      column.picks.push_back(entry->second);
    }
    cases.lines.push_back(record.line);
    return true;
  };
  io::read_csv(text, header.delimiter, file, add_row, header.line);
  if (cases.lines.empty()) throw InputError(file + " has a header but no cases");

  for (std::size_t i = 0; i < cases.columns.size(); ++i) {
    auto& column = cases.columns[i];
    const bool unused = std::ranges::all_of(
        column.distinct, [](const auto& cell) { return text::trim(cell).empty(); });
    if (column.header.empty() && !unused) column.header = fmt::format("column_{}", i + 1);
  }
  std::erase_if(cases.columns, [](const CaseColumn& column) { return column.header.empty(); });
  return cases;
}

}  // namespace coinsim::query

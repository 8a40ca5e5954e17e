#include "coinsim/io/csv.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "coinsim/error.h"
#include "coinsim/text/words.h"

namespace coinsim::io {
namespace {

// Takes a cell off `text`, up to the delimiter or line end. Gives nothing if its end is in doubt.
std::optional<std::string> take_cell(std::string_view& text, char delimiter) {
  const auto is_end = [&](char c) { return c == delimiter || c == '\n'; };
  const std::size_t bare_size = std::ranges::find_if(text, is_end) - text.begin();
  const auto past_spaces = [&](std::size_t at) {
    return std::min(text.find_first_not_of(' ', at), text.size());
  };
  if (auto at = past_spaces(0); text.substr(at).starts_with('"')) {
    std::string cell;
    for (;;) {
      const auto quote = text.find('"', at + 1);
      if (quote == std::string_view::npos) return std::nullopt;
      cell += text.substr(at + 1, quote - at - 1);
      at = quote + 1;
      if (!text.substr(at).starts_with('"')) break;
      cell += '"';
    }
    if (const auto end = past_spaces(at); end == text.size() || is_end(text[end])) {
      text.remove_prefix(end);
      return cell;
    }
    // More follows, so the quotes are the cell's own, as in: "big" one.
    if (at > bare_size) return std::nullopt;
  }
  const auto cell = text.substr(0, bare_size);
  text.remove_prefix(bare_size);
  return std::string(cell);
}

}  // namespace

void read_csv(std::string_view text, char delimiter, std::string_view file,
              const std::function<bool(const CsvRecord&)>& take, int first_line) {
  std::vector<std::string> cells;
  for (int line = first_line; !text.empty();) {
    const auto start = text;
    cells.clear();
    for (bool more = true; more;) {
      auto cell = take_cell(text, delimiter);
      if (!cell) {
        throw InputError(fmt::format(
            R"({}:{}: a quote is out of place or never closed; write a cell such as "5 as """5")",
            file, line));
      }
      cells.push_back(std::move(*cell));
      more = text.starts_with(delimiter);
      if (!text.empty()) text.remove_prefix(1);
    }
    const auto is_blank = [](const std::string& cell) { return text::trim(cell).empty(); };
    if (!std::ranges::all_of(cells, is_blank) && !take({line, cells})) return;
    line += std::ranges::count(start.substr(0, start.size() - text.size()), '\n');
  }
}

}  // namespace coinsim::io

#include "coinsim/io/csv.h"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "coinsim/error.h"
#include "coinsim/text/words.h"

namespace coinsim::io {
namespace {

// Fed a line at a time, so that lines can be counted and no exception has to cross libcsv.
class CsvParser {
 public:
  explicit CsvParser(char delimiter) {
    csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser_, delimiter);
    csv_set_blk_size(&parser_, 1 << 16);
    csv_set_space_func(&parser_, [](unsigned char c) { return c == ' ' ? 1 : 0; });
  }
  CsvParser(const CsvParser&) = delete;
  CsvParser& operator=(const CsvParser&) = delete;
  ~CsvParser() { csv_free(&parser_); }

  bool feed(std::string_view line) {
    return csv_parse(&parser_, line.data(), line.size(), on_cell, on_end, this) == line.size();
  }
  bool finish() { return csv_fini(&parser_, on_cell, on_end, this) == 0; }

  std::vector<std::string> cells;
  bool complete = false;

 private:
  static void on_cell(void* data, std::size_t size, void* self) {
    static_cast<CsvParser*>(self)->cells.emplace_back(
        text::trim({static_cast<const char*>(data), size}));
  }
  static void on_end(int /*terminator*/, void* self) {
    static_cast<CsvParser*>(self)->complete = true;
  }

  csv_parser parser_{};
};

}  // namespace

void read_csv(std::string_view text, char delimiter, std::string_view file,
              const std::function<bool(const CsvRecord&)>& take, int first_line) {
  CsvParser parser(delimiter);
  int start = 0;  // of the record being read
  for (int line = first_line; !text.empty(); ++line) {
    const auto size = std::min(text.find('\n'), text.size() - 1) + 1;
    if (start == 0 && text.substr(0, size).find_first_not_of(" \n") != std::string_view::npos) {
      start = line;
    }
    if (!parser.feed(text.substr(0, size)) || (size == text.size() && !parser.finish())) {
      throw InputError(fmt::format(
          R"({}:{}: a quote is out of place or never closed; write a cell such as 5" as "5""")",
          file, start));
    }
    text.remove_prefix(size);
    if (!parser.complete) continue;
    const bool blank = std::ranges::all_of(parser.cells, &std::string::empty);
    if (!blank && !take({start, parser.cells})) return;
    parser.cells.clear();
    parser.complete = false;
    start = 0;
  }
}

}  // namespace coinsim::io

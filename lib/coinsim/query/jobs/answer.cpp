#include "coinsim/query/jobs/answer.h"

#include <fmt/format.h>

#include <cstring>

#include "coinsim/query/jobs/plot.h"
#include "coinsim/sim/cancel.h"
#include "coinsim/text/format.h"

namespace coinsim::query {
namespace {

// A staged cell is its kind and its bits. A text's bits are its length, and it follows them.
constexpr std::size_t staged_cell_size = 1 + sizeof(std::int64_t);

class KeepingWriter final : public Writer {
 public:
  explicit KeepingWriter(KeptAnswer& answer) : answer_(answer) {}

  void begin(const Header& header) override {
    answer_.header = header;
    const std::int64_t cases = answer_.job->size();
    check_rows(cases);
    for (std::size_t i = 0; i < header.columns.size(); ++i) {
      answer_.columns.emplace_back().expect(cases);
    }
  }

  void stage(const Row& row, Batch& batch) const override {
    std::size_t size = row.size() * staged_cell_size;
    for (const Cell& cell : row) {
      if (const auto* text = std::get_if<std::string>(&cell)) size += text->size();
    }
    batch.bytes.append(size, '\0');
    char* to = batch.bytes.data() + batch.bytes.size() - size;
    for (const Cell& cell : row) {
      const std::int64_t bits = Series::bits_of(cell);
      *to = static_cast<char>(cell.index());
      std::memcpy(to + 1, &bits, sizeof bits);
      to += staged_cell_size;
      if (const auto* text = std::get_if<std::string>(&cell)) to += text->copy(to, bits);
    }
  }

  void write(Batch& batch) override {
    const char* const end = batch.bytes.data() + batch.bytes.size();
    for (const char* from = batch.bytes.data(); from != end;) {
      for (Series& column : answer_.columns) {
        const auto kind = static_cast<Series::Kind>(*from);
        std::int64_t bits = 0;
        std::memcpy(&bits, from + 1, sizeof bits);
        from += staged_cell_size;
        if (kind == Series::Kind::text) {
          const std::string_view text(from, bits);
          from += text.size();
          bits = column.word_number(text);
        }
        column.add(kind, bits);
      }
    }
    check_rows(answer_.size());
  }

 private:
  void check_rows(std::int64_t rows) const {
    if (rows * std::ssize(answer_.header.columns) <= max_kept_cells) return;
    throw LimitError(
        fmt::format("this answer is over the limit of {} cells in memory; narrow a range, or have "
                    "the program write it to a file",
                    text::with_commas(max_kept_cells)));
  }

  KeptAnswer& answer_;
};

}  // namespace

std::string KeptAnswer::csv() const {
  std::string bytes = csv_header(header.columns);
  Row row;
  for (std::int64_t i = 0; i < size(); ++i) {
    sim::throw_if_cancelled();
    row.clear();
    for (const Series& column : columns) row.push_back(column.at(i));
    append_csv(bytes, row);
  }
  return bytes;
}

std::string KeptAnswer::svg() const {
  if (!job && picture.empty()) throw InputError(why_no_picture);
  if (!job) return picture;
  Plot plot(*job);
  const Header drawn = job->view() ? header : Layout::brief(*job, &ResultField::is_drawn).header();
  plot.begin(drawn);
  if (chart) plot.use(*chart);
  std::vector<const Series*> sources;
  for (const Column& column : drawn.columns) {
    const auto own = std::ranges::find(header.columns, column.name, &Column::name);
    sources.push_back(&columns.at(own - header.columns.begin()));
  }
  for (std::int64_t i = 0; i < size(); ++i) {
    Row row;
    for (const Series* column : sources) row.push_back(column->at(i));
    plot.add(std::move(row));
  }
  return plot.draw(notes);
}

std::unique_ptr<Writer> keeping_writer(KeptAnswer& answer) {
  return std::make_unique<KeepingWriter>(answer);
}

}  // namespace coinsim::query

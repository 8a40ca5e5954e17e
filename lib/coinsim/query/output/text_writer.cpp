#include <fmt/format.h>

#include <algorithm>

#include "coinsim/query/output/figure.h"
#include "coinsim/query/output/writer.h"
#include "coinsim/text/format.h"

namespace coinsim::query {
namespace {

constexpr std::size_t max_grid_columns = 30;

std::string pad(const std::string& words, std::size_t width, bool to_right) {
  const std::string gap(width - std::min(width, text::width(words)), ' ');
  return to_right ? gap + words : words + gap;
}

std::string paint(const std::string& words, Colour back) {
  // The 6x6x6 cube of a 256-colour terminal, which nearly all are.
  const auto level = [](int part) { return part < 48 ? 0 : std::max(1, (part - 35) / 40); };
  const int code = 16 + 36 * level(back.red) + 6 * level(back.green) + level(back.blue);
  return fmt::format("\033[48;5;{};38;5;{}m{}\033[0m", code, back.is_dark() ? 231 : 16, words);
}

class TextWriter final : public Writer {
 public:
  TextWriter(io::Output& out, bool coloured) : out_(out), coloured_(coloured) {}

  void begin(const Header& header) override {
    header_ = header;
    figures_ = figures_of(header.columns);
  }

  void stage(const Row& row, Batch& batch) const override { batch.rows.push_back(row); }

  void write(Batch& batch) override {
    for (auto& row : batch.rows) {
      if (!widths_.empty()) {
        write_row(row);
        continue;
      }
      held_.push_back(std::move(row));
      if (held_.size() == text_rows_held) start_table();
    }
  }

  void finish() override {
    if (!widths_.empty() || figures_.empty()) return;
    if (header_.is_grid && figures_.size() > 2) {
      if (const Grid grid(held_, 0, 1); grid.across.size() <= max_grid_columns) {
        return write_grid(grid, figures_[2]);
      }
    }
    start_table();
  }

 private:
  void start_table() {
    for (const auto& figure : figures_) {
      auto& width = widths_.emplace_back(text::width(cell_text(figure.column.name)));
      bool numbers = false;
      for (const auto& row : held_) {
        width = std::max(width, text::width(figure.text(row)));
        numbers |= number_in(row[figure.index]).has_value();
      }
      to_right_.push_back(numbers);
    }
    write_line([](const Figure& figure) { return cell_text(figure.column.name); });
    for (const auto& row : held_) write_row(row);
  }

  void write_row(const Row& row) {
    write_line([&](const Figure& figure) { return figure.text(row); });
  }

  void write_line(const auto& words_for) {
    std::string line;
    for (std::size_t i = 0; i < figures_.size(); ++i) {
      line += pad(words_for(figures_[i]), widths_[i], to_right_[i]) + "  ";
    }
    line.erase(line.find_last_not_of(' ') + 1);
    out_.write(line + '\n');
  }

  void write_grid(const Grid& grid, const Figure& figure) {
    const auto value_of = [&](const Row& r) {
      return cell_text(r[figure.index], figure.column.unit);
    };
    std::size_t width = 1;
    std::size_t margin = 0;
    double reach = 0;
    for (const auto& row : held_) {
      width = std::max({width, text::width(value_of(row)), text::width(cell_text(row[1]))});
      margin = std::max(margin, text::width(cell_text(row[0])));
      if (const auto e = figure.estimate(row)) {
        reach = std::max({reach, e->high - e->value, e->value - e->low});
      }
    }
    const auto [least, most] = span_of(figure, held_);

    out_.write(fmt::format("{}, by {} (down) and {} (across)\n\n{}", figure.column.name,
                           header_.columns[0].name, header_.columns[1].name,
                           pad("", margin + 1, true)));
    for (const auto& key : grid.across) out_.write(pad(cell_text(key), width + 1, true));
    for (std::size_t y = 0; y < grid.down.size(); ++y) {
      out_.write('\n' + pad(cell_text(grid.down[y]), margin, true) + ' ');
      for (std::size_t x = 0; x < grid.across.size(); ++x) {
        const Row* row = grid.at(y, x);
        const auto words =
            pad(row && !value_of(*row).empty() ? value_of(*row) : "-", width + 1, true);
        const auto value = row ? number_in((*row)[figure.index]) : std::nullopt;
        out_.write(coloured_ && value ? paint(words, heat((*value - least) / (most - least)))
                                      : words);
      }
    }
    out_.write("\n");
    if (reach == 0) return;
    const auto size = figure.column.unit == Unit::plain ? fmt::format("{:.2g}", reach)
                                                        : fmt::format("{:.2g} points", reach * 100);
    out_.write(fmt::format("\nSampled: the 95% intervals reach up to {} either way.\n", size));
  }

  io::Output& out_;
  bool coloured_;
  Header header_;
  std::vector<Figure> figures_;
  std::vector<Row> held_;
  std::vector<std::size_t> widths_;  // empty until the table starts
  std::vector<bool> to_right_;
};

}  // namespace

std::unique_ptr<Writer> text_writer(io::Output& out, bool coloured) {
  return std::make_unique<TextWriter>(out, coloured);
}

}  // namespace coinsim::query

#include "coinsim/query/output/writer.h"
#include <cctype>
#include "coinsim/query/output/figure.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::query {
namespace {

class CsvWriter final : public Writer {
 public:
  explicit CsvWriter(io::Output& out) : out_(out) {}

  void begin(const Header& header) override { out_.write(csv_header(header.columns)); }
  void stage(const Row& row, Batch& batch) const override { append_csv(batch.bytes, row); }
  void write(Batch& batch) override { out_.write(batch.bytes); }

 private:
  io::Output& out_;
};

// An array, with one object a line.
class JsonWriter final : public Writer {
 public:
  explicit JsonWriter(io::Output& out) : out_(out) {}

  void begin(const Header& header) override {
    for (const auto& column : header.columns) {
      auto& prefix = prefixes_.emplace_back(prefixes_.empty() ? ",\n{" : ", ");
      append_json(prefix, column.name);
      prefix += ": ";
    }
  }
  void stage(const Row& row, Batch& batch) const override {
    for (std::size_t i = 0; i < row.size(); ++i) append_json(batch.bytes += prefixes_[i], row[i]);
    batch.bytes += '}';
  }
  void write(Batch& batch) override {
    if (batch.bytes.empty()) return;
    if (!opened_) batch.bytes[0] = '[';
    opened_ = true;
    out_.write(batch.bytes);
  }
  void finish() override { out_.write(opened_ ? "\n]\n" : "[]\n"); }

 private:
  io::Output& out_;
  std::vector<std::string> prefixes_;  // what stands before each cell
  bool opened_ = false;
};

class MarkdownWriter final : public Writer {
 public:
  explicit MarkdownWriter(io::Output& out) : out_(out) {}

  void begin(const Header& header) override {
    figures_ = figures_of(header.columns);
    std::string rule = "|";
    out_.write("|");
    for (const Figure& figure : figures_) {
      out_.write(' ' + markdown_text(figure.column.name) + " |");
      rule += figure.column.unit == Unit::plain ? "---|" : "--:|";
    }
    out_.write('\n' + rule + '\n');
  }
  void stage(const Row& row, Batch& batch) const override {
    for (const Figure& figure : figures_) {
      const auto* whole = std::get_if<std::string>(&row[figure.index]);
      batch.bytes += "| " + markdown_text(whole != nullptr ? *whole : figure.text(row)) + ' ';
    }
    batch.bytes += "|\n";
  }
  void write(Batch& batch) override { out_.write(batch.bytes); }

 private:
  io::Output& out_;
  std::vector<Figure> figures_;
};

}  // namespace

std::string markdown_text(std::string_view words) {
  const std::string plain = text::printable(words, std::string::npos);
  const auto in_word = [&](std::size_t at) {
    return at < plain.size() && std::isalnum(static_cast<unsigned char>(plain[at])) != 0;
  };
  std::string escaped;
  for (std::size_t at = 0; at < plain.size(); ++at) {
    const char c = plain[at];
    const std::string_view rest = std::string_view(plain).substr(at);
    // An underscore within a word is no emphasis. The last two would begin links.
    const bool is_markup = std::string_view("\\`*[]|~#!@$").find(c) != std::string_view::npos ||
                           (c == '_' && !(in_word(at - 1) && in_word(at + 1))) ||
                           rest.starts_with("://") ||
                           (c == '.' && at >= 3 && text::slug(plain.substr(at - 3, 3)) == "www");
    if (is_markup) escaped += '\\';
    escaped += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string(1, c);
  }
  return escaped;
}

std::unique_ptr<Writer> markdown_writer(io::Output& out) {
  return std::make_unique<MarkdownWriter>(out);
}
std::unique_ptr<Writer> csv_writer(io::Output& out) { return std::make_unique<CsvWriter>(out); }
std::unique_ptr<Writer> json_writer(io::Output& out) { return std::make_unique<JsonWriter>(out); }

}  // namespace coinsim::query

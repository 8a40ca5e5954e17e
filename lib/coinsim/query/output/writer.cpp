#include "coinsim/query/output/writer.h"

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

}  // namespace

std::unique_ptr<Writer> csv_writer(io::Output& out) { return std::make_unique<CsvWriter>(out); }
std::unique_ptr<Writer> json_writer(io::Output& out) { return std::make_unique<JsonWriter>(out); }

}  // namespace coinsim::query

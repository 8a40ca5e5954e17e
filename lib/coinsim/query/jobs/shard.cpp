#include "coinsim/query/jobs/shard.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <type_traits>

#include "coinsim/error.h"
#include "coinsim/io/digest.h"
#include "coinsim/io/input.h"
#include "coinsim/io/log.h"
#include "coinsim/io/transaction.h"
#include "coinsim/query/jobs/layout.h"
#include "coinsim/query/jobs/shard_inputs.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::query {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Remarks, answered, skipped, first_fault, notes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ShardInput, path, from_shard, digest)

namespace {

using io::Digest;
using Json = nlohmann::json;

constexpr std::string_view shard_magic = "coinsim-shard ";
constexpr int shard_format = 2;
constexpr std::size_t max_resaved_size = 256 * io::megabyte;

struct ShardLabel {
  std::string query;
  std::string job;
  int shard = 0;
  int of = 0;
  bool tallied = false;
  std::vector<std::string> columns;  // none if a table's shard had no case
  Remarks remarks;
  std::string checksum;  // of the rows, then of the last line with no checksum
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ShardLabel, query, job, shard, of, tallied, columns, remarks,
                                   checksum)

struct TalliedRow {
  std::vector<std::string> cells;  // as CSV
  std::int64_t trials = 0;
  std::vector<std::int64_t> counts;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TalliedRow, cells, trials, counts)

std::string json_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string checksum_of(Digest rows, Json last_line) {
  last_line["checksum"] = "";
  rows.add(json_line(last_line));
  return rows.text();
}

class ShardWriter final : public Writer {
 public:
  ShardWriter(io::Output& out, std::string path, ShardLabel label, const Remarks& remarks)
      : out_(out), path_(std::move(path)), label_(std::move(label)), remarks_(remarks) {
    out_.write(fmt::format("{}{}\n", shard_magic, shard_format));
  }

  void begin(const Header& header) override {
    for (const auto& column : header.columns) label_.columns.push_back(column.name);
  }
  void stage(const Row& row, Batch& batch) const override { append_csv(batch.bytes, row); }
  void write(Batch& batch) override {
    digest_.add(batch.bytes);
    out_.write(batch.bytes);
  }
  void finish() override {
    label_.remarks = remarks_;
    Json last_line = label_;
    last_line["inputs"] = inputs_of_shard(path_);
    last_line["checksum"] = checksum_of(digest_, last_line);
    out_.write(json_line(last_line));
  }

 private:
  io::Output& out_;
  std::string path_;
  ShardLabel label_;
  const Remarks& remarks_;
  Digest digest_;
};

// An editor or a terminal may leave blanks at the ends of lines.
std::string without_trailing_blanks(std::string_view lines) {
  std::string bytes;
  for (const char letter : lines) {
    if (letter == '\n') bytes.resize(bytes.find_last_not_of(" \t") + 1);
    bytes += letter;
  }
  return bytes;
}

// Holds no file open, for a job may have more shards than a process may have files.
class ShardFile {
 public:
  explicit ShardFile(std::string file_path) : path(std::move(file_path)) {
    std::error_code no_size;  // as with a pipe
    if (const auto size = std::filesystem::file_size(path, no_size); !no_size) {
      if (opens(size)) return;
      if (size > max_resaved_size) refuse_damaged();
    }
    const auto lines = io::read_text(path, max_resaved_size);
    const auto body = text::trim(lines);
    if (!body.empty() && !body.starts_with(shard_magic)) {
      throw InputError(path + " is not a shard; make shards with --shard K/N");
    }
    // A line of a carried cell may end in blanks of its own, so they go only if they must.
    if (!opens_as(std::string(body)) && !opens_as(without_trailing_blanks(body))) refuse_damaged();
  }

  void each_chunk(const auto& take) const {
    for (auto at = rows_.begin; at < rows_.end; at += io::megabyte) {
      take(read({at, std::min<std::int64_t>(at + io::megabyte, rows_.end)}));
    }
  }

  bool has_rows() const { return rows_.size() > 0; }

  TalliedRow next_row() {
    std::string line;
    for (auto at = rows_.begin; line.find('\n') == std::string::npos;
         at = rows_.begin + std::ssize(line)) {
      if (at >= rows_.end) refuse_damaged();
      line += read({at, std::min<std::int64_t>(at + 8192, rows_.end)});
    }
    line.resize(line.find('\n'));
    rows_.begin += std::ssize(line) + 1;
    return decode(line, [](const Json& row) { return row.get<TalliedRow>(); });
  }

  [[noreturn]] void refuse_damaged() const {
    throw InputError(path + " is cut short or was changed; run that shard again");
  }

  std::string path;
  ShardLabel label;
  std::vector<ShardInput> inputs;

 private:
  std::string read(sim::Range range) const {
    if (resaved_) return resaved_->substr(range.begin, range.size());
    std::ifstream file(os::Path(path), std::ios::binary);
    std::string bytes(range.size(), '\0');
    if (!file.seekg(range.begin).read(bytes.data(), range.size())) {
      throw InputError("cannot read " + path);
    }
    return bytes;
  }

  // Finds the rows and the label, and says whether they are just as they were written.
  bool opens(std::int64_t size) {
    const auto head = read({0, std::min<std::int64_t>(size, 64)});
    const auto end = head.find('\n');
    if (!head.starts_with(shard_magic) || end == std::string::npos) return false;
    const auto format = text::to_integer(head.substr(0, end).substr(shard_magic.size()));
    if (format > shard_format) {
      throw InputError(fmt::format("{}: format {} needs a newer coinsim; this one reads up to {}",
                                   path, *format, shard_format));
    }
    if (format < 1) return false;

    rows_.begin = end + 1;
    std::string tail;
    std::size_t start = 0;
    for (std::int64_t reach = 4096; start == 0; reach *= 4) {
      tail = read({std::max(rows_.begin - 1, size - reach), size});
      start = tail.rfind('\n', tail.find_last_not_of(" \t\r\n")) + 1;
      if (start == 0 && reach > std::min<std::int64_t>(size, max_resaved_size)) refuse_damaged();
    }
    rows_.end = size - (tail.size() - start);
    const Json summed = decode(tail.substr(start), [&](Json last_line) {
      label = last_line.get<ShardLabel>();
      inputs = last_line.value("inputs", std::vector<ShardInput>{});
      if (format == 1) last_line.erase("inputs");
      return last_line;
    });

    Digest digest;
    each_chunk([&](std::string_view bytes) { digest.add(bytes); });
    return checksum_of(digest, summed) == label.checksum && label.shard >= 1 &&
           label.shard <= label.of;
  }

  bool opens_as(std::string bytes) {
    resaved_ = std::make_shared<const std::string>(std::move(bytes));
    return opens(std::ssize(*resaved_));
  }

  template <class Take>
  std::invoke_result_t<Take, Json> decode(const std::string& line, Take take) const {
    const auto shallow = [&](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
      if (depth > 4) refuse_damaged();
      return true;
    };
    try {
      return take(Json::parse(line, shallow));
    } catch (const Json::exception&) {
      refuse_damaged();
    }
  }

  sim::Range rows_;
  std::shared_ptr<const std::string> resaved_;  // if an editor has been through it
};

// Sorts the shards, and makes sure that they are one whole job.
void check_complete(std::vector<ShardFile>& shards) {
  const auto first = shards.front();
  for (const auto& shard : shards) {
    if (shard.label.job != first.label.job || shard.label.of != first.label.of) {
      throw InputError(
          fmt::format("{} is from another job than {}: the inputs, seed, number of shards, or "
                      "coinsim's version or built-in weights differ",
                      shard.path, first.path));
    }
  }
  const auto number = [](const ShardFile& shard) { return shard.label.shard; };
  std::ranges::stable_sort(shards, {}, number);
  if (const auto twin = std::ranges::adjacent_find(shards, {}, number); twin != shards.end()) {
    throw InputError(fmt::format("shard {}/{} is given twice, as {} and {}", number(*twin),
                                 first.label.of, twin[0].path, twin[1].path));
  }
  std::vector<std::string> missing;
  for (int k = 1; k <= first.label.of && missing.size() < 20; ++k) {
    if (!std::ranges::binary_search(shards, k, {}, number)) {
      missing.push_back(fmt::format("{}/{}", k, first.label.of));
    }
  }
  if (missing.empty()) return;
  const bool more = missing.size() + shards.size() < static_cast<std::size_t>(first.label.of);
  throw InputError(fmt::format("missing shard {}{}", text::join(missing), more ? " and more" : ""));
}

void sum_tallies(const Query& query, std::vector<ShardFile>& shards, io::Output& out) {
  const auto& label = shards.front().label;
  const auto view =
      std::ranges::find_if(query.views, [](const View& one) { return one.counters > 0; });
  if (!query.summarize && view == query.views.end()) shards.front().refuse_damaged();
  const std::size_t counters = query.summarize ? query.counters : view->counters;
  std::map<std::string, ResultReader> readers;
  for (const auto& result : query.results) {
    for (const auto& [column, reader] : columns_of(result, true)) readers[column.name] = reader;
  }
  while (shards.front().has_rows()) {
    sim::Tally total;
    TalliedRow row;
    for (auto& shard : shards) {
      row = shard.next_row();
      if (row.cells.size() != label.columns.size() || row.counts.size() > counters ||
          shard.label.remarks.answered != label.remarks.answered) {
        shard.refuse_damaged();
      }
      row.counts.resize(counters);  // an earlier release kept fewer
      total += {row.trials, row.counts};
    }
    if (query.summarize) {
      const auto result = query.summarize(total);
      for (std::size_t c = 0; c < row.cells.size(); ++c) {
        const auto reader = readers.find(label.columns[c]);
        if (reader != readers.end()) row.cells[c] = csv_cell(reader->second(result));
      }
    } else {
      const Row figures = view->summarize(total);
      if (figures.size() > row.cells.size()) shards.front().refuse_damaged();
      std::ranges::transform(figures, row.cells.end() - figures.size(),
                             [](const Cell& cell) { return csv_cell(cell); });
    }
    out.write(text::join(row.cells, ",") + '\n');
  }
}

}  // namespace

std::unique_ptr<Writer> shard_writer(io::Output& out, const Job& job, const Remarks& remarks) {
  const auto shard = job.request.shard.value_or(sim::Shard{});
  return std::make_unique<ShardWriter>(
      out, job.request.output,
      ShardLabel{job.request.query, job.fingerprint(), shard.number, shard.count, is_tallied(job)},
      remarks);
}

bool is_tallied(const Job& job) {
  return job.view() == nullptr ? job.query.sample != nullptr
                               : job.view()->summarize && job.size() == 1;
}

void stage_tally(const Row& row, const sim::Tally& tally, Batch& batch) {
  TalliedRow stored{{}, tally.trials, tally.counts};
  for (const auto& cell : row) stored.cells.push_back(csv_cell(cell));
  batch.bytes += json_line(stored);
}

void merge(const Catalog& catalog, const std::vector<std::string>& paths, const std::string& output,
           bool allow_stale) {
  if (paths.empty()) throw InputError("merge needs the shards' files");
  io::Transaction files;
  for (const auto& path : paths) files.protect(path);
  std::vector<ShardFile> shards(paths.begin(), paths.end());
  check_complete(shards);
  InputCheck inputs(allow_stale);
  for (const auto& shard : shards) {
    for (const ShardInput& input : shard.inputs) inputs.check(shard.path, input);
  }

  const bool tallied = shards.front().label.tallied;
  Remarks remarks;
  std::vector<Column> columns;
  for (const auto& shard : shards) {
    if (!tallied || &shard == &shards.front()) remarks += shard.label.remarks;
    if (!columns.empty()) continue;
    for (const auto& name : shard.label.columns) columns.push_back({name});
  }
  remarks.require_an_answer();

  io::Output out(output);
  out.write(csv_header(columns));
  if (tallied) {
    sum_tallies(find_query(catalog, shards.front().label.query), shards, out);
  } else {
    for (const auto& shard : shards) shard.each_chunk([&](auto bytes) { out.write(bytes); });
  }
  out.finish();
  files.commit();
  for (const auto& note : remarks.notes) io::log_note(note);
  remarks.log_skipped();
}

}  // namespace coinsim::query

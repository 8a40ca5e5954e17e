// Internal. A request read and checked against its query: a numbered list of cases.
#pragma once

#include <any>
#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "coinsim/query/fields/query.h"
#include "coinsim/query/fields/request.h"

namespace coinsim::query {

inline constexpr std::int64_t max_rows = 10'000'000'000;

struct CaseColumn;
class ColumnNames;

// The values that an argument, or a column of the case file, takes from case to case.
struct Source {
  std::string name;
  const Field* field = nullptr;  // null for a column that is carried through
  std::vector<Value> values;
  std::vector<std::uint32_t> picks;  // a column's value in each row
  std::int64_t stride = 1;           // cases between one value and the next

  bool is_column() const { return !picks.empty(); }
  bool varies() const { return is_column() || values.size() > 1; }
  // A field's column with nothing in it.
  bool is_blank() const;
  const Value& at(std::int64_t index) const;
};

struct Case {
  std::int64_t index = 0;
  std::any input;
};

class Job {
 public:
  // Throws InputError for anything that can be known to be wrong before the work starts.
  Job(const Query& declared, Request asked);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  const Query& query;
  const Request request;

  std::int64_t size() const { return size_; }
  const std::vector<Source>& sources() const { return sources_; }
  const View* view() const { return view_; }

  // One case, asked for alone.
  bool is_single() const { return size_ == 1 && request.cases.empty(); }
  // Whether a range or list is involved, which may pass through impossible cases.
  bool is_sweep() const;
  bool is_sampled() const;
  bool is_given(const std::string& field) const;
  bool is_setting(const Source& source) const;

  // Makes `into` the case with this index. Returns why it is impossible, or nothing.
  std::string load(std::int64_t index, Case& into) const;
  sim::Plan plan_for(const Case& one) const;

  // "cases.csv:7: " if the case comes from a file.
  std::string origin_of(std::int64_t index) const;

  // The same for every shard of this job, and for no other job.
  std::string fingerprint() const;

 private:
  const Field* find_field(std::string_view name) const;
  bool names_setting(std::string_view name) const;
  const Field& need_field(const std::string& name);
  std::vector<std::string> field_names() const;
  void add_argument(const Argument& argument);
  void add_defaults();
  void count_cases();
  void choose_view();
  void apply(std::int64_t index, std::any& input, bool varied) const;

  // In case_columns.cpp.
  void add_cases();
  std::string input_named(std::string_view header, const ColumnNames& loosely) const;
  void add_column(CaseColumn column, const Field* field);

  std::deque<Field> settings_;
  std::vector<Source> sources_;
  std::string cases_name_;
  std::vector<int> case_lines_;
  std::int64_t cases_per_line_ = 1;
  std::int64_t size_ = 1;
  std::any base_;
  const Field* trials_ = nullptr;
  const View* view_ = nullptr;
};

}  // namespace coinsim::query

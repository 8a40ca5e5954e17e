// Internal. Which columns a job's rows have, and how to fill them.
#pragma once

#include <any>
#include <cstddef>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "coinsim/query/jobs/job.h"
#include "coinsim/query/output/writer.h"

namespace coinsim::query {

class Layout {
 public:
  // Every input and result: for CSV and JSON.
  static Layout full(const Job& job);
  // The inputs that vary, then the results that are marked as `shown`: for text and plots.
  static Layout brief(const Job& job, bool ResultField::*shown);
  // Only the inputs that vary, to stand before a table's own columns.
  static Layout keys(const Job& job);

  const Header& header() const { return header_; }
  void fill(const Case& one, const std::any& result, Row& row) const;

 private:
  using Reader = std::function<Cell(const Case&, const std::any& result)>;

  void add(Column column, Reader reader);
  void add_result(const ResultField& result, bool with_interval);

  Header header_;
  std::vector<Reader> readers_;
};

// The results that the user named, or else all of them.
std::vector<const ResultField*> wanted_results(const Job& job);

// A result's columns, with the two of its interval if it has one and they are wanted.
std::vector<std::pair<Column, ResultReader>> columns_of(const ResultField& result,
                                                        bool with_interval);

}  // namespace coinsim::query

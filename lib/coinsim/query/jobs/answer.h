// Internal. An answer kept in memory, for a caller that is a program.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "coinsim/query/jobs/job.h"
#include "coinsim/query/output/series.h"
#include "coinsim/query/output/writer.h"

namespace coinsim::query {

inline constexpr std::int64_t max_kept_cells = 500'000'000;

struct KeptAnswer {
  // A copy in another process has no job. It has the picture, or else why there is none.
  std::unique_ptr<const Job> job;
  std::string picture;
  std::string why_no_picture;

  Header header;
  std::deque<Series> columns;
  std::optional<std::string> text;  // what the program prints for one case
  std::optional<Chart> chart;
  std::vector<std::string> notes;

  std::int64_t size() const { return columns.empty() ? 0 : columns[0].size(); }

  // The bytes that the program would write. A picture throws InputError where --plot would.
  std::string csv() const;
  std::string svg() const;
};

// Throws LimitError past `max_kept_cells`.
std::unique_ptr<Writer> keeping_writer(KeptAnswer& answer);

}  // namespace coinsim::query

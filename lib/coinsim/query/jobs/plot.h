// Internal. The picture that --plot draws of a job's rows.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "coinsim/error.h"
#include "coinsim/query/jobs/layout.h"

namespace coinsim::query {

inline constexpr std::size_t max_plotted_rows = 40'000;

// A fault of the whole job, which a sweep must not skip as it would an impossible case.
class LimitError : public InputError {
 public:
  using InputError::InputError;
};

class Plot {
 public:
  // Refuses at once a job that it could not draw.
  explicit Plot(const Job& job);

  void begin(const Header& header) { header_ = header; }
  void add(Row row);
  void use(Chart chart) { chart_ = std::move(chart); }

  // As SVG.
  std::string draw(const std::vector<std::string>& notes) const;

 private:
  Chart default_chart() const;

  const Job& job_;
  Header header_;
  std::vector<Row> rows_;
  std::optional<Chart> chart_;
};

}  // namespace coinsim::query

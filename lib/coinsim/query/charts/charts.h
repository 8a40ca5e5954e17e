// Internal. Lines with their bands, heat maps and bars, as SVG.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "coinsim/query/output/figure.h"

namespace coinsim::query {

struct Captions {
  std::string subtitle;
  std::vector<std::string> notes;
};

std::string draw_chart(const Chart& chart, const std::vector<Column>& columns,
                       std::span<const Row> rows, const Captions& captions);

}  // namespace coinsim::query

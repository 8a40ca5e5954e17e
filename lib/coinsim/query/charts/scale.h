// Internal. An axis of a chart.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "coinsim/query/fields/table.h"

namespace coinsim::query {

// From values to places on the page, with round ticks.
struct Scale {
  double least;
  double most;
  double from;
  double to;
  Unit unit = Unit::plain;
  double min_step = 0;

  double operator()(double value) const {
    return std::lerp(from, to, (value - least) / (most - least));
  }

  double step() const {
    const double rough = (most - least) / 7;
    // Systems agree on a power only where it is a whole number.
    const double exponent = std::floor(std::log10(rough));
    const double power = exponent < 0 ? 1 / std::pow(10, -exponent) : std::pow(10, exponent);
    const double digit = rough / power;
    return std::max(min_step, power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10));
  }

  Scale rounded() const {
    Scale wider = *this;
    wider.least = std::floor(least / step() + 1e-9) * step();
    wider.most = std::ceil(most / step() - 1e-9) * step();
    return wider;
  }

  void each_tick(const auto& draw) const {
    const double first = std::ceil(least / step() - 1e-9);
    for (int i = 0; i < 12 && (first + i) * step() <= most + step() * 1e-9; ++i) {
      const double value = (first + i) * step() + 0.0;  // never minus zero
      draw((*this)(value), unit == Unit::plain ? fmt::format("{:.10g}", value)
                                               : fmt::format("{:.6g}%", value * 100));
    }
  }
};

}  // namespace coinsim::query

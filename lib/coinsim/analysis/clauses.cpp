#include "coinsim/analysis/clauses.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "coinsim/text/format.h"

namespace coinsim::analysis {

std::string moves_by(std::string_view what, int change) {
  return fmt::format("{} {} by {}", change > 0 ? "raises" : "lowers", what, std::abs(change));
}

std::string lead_text(const chance::Estimate& lead) {
  const auto shown = [](double points) { return std::abs(points) < 0.05 ? 0 : points; };  // no -0.0
  return fmt::format("{:+.1f} ({:+.1f} to {:+.1f})", shown(lead.value), shown(lead.low),
                     shown(lead.high));
}

void Gains::add(double weight_of_each, const char* words, int gain) {
  if (gain > 0) {
    add(weight_of_each * gain, fmt::format(fmt::runtime(words), gain, gain == 1 ? "" : "s"));
  }
}

void Gains::add_places(double weight_of_each, const std::string& words, Clauses places) {
  std::erase_if(places,
                [&](const std::string& place) { return std::ranges::count(told_, place) > 0; });
  if (places.empty()) return;
  add(weight_of_each * places.size(),
      fmt::format(fmt::runtime(words), places.size() > 3 ? text::counted(places.size(), "space")
                                                         : text::listed(places)));
  told_.insert(told_.end(), places.begin(), places.end());
}

Clauses Gains::clauses() const {
  auto found = found_;
  std::ranges::stable_sort(found, std::greater{}, [](const auto& gain) { return gain.first; });
  Clauses all(found.size());
  std::ranges::transform(found, all.begin(), [](const auto& gain) { return gain.second; });
  return all;
}

}  // namespace coinsim::analysis

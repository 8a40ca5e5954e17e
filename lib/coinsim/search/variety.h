// Internal. Which of a search's options are worth playing out.
#pragma once

#include <algorithm>
#include <vector>

namespace coinsim::search {

// The evaluator's favourites are mostly one turn in slightly different forms, and a turn that looks
// a little worse may be far better a card later. So this takes the best of each kind, then the
// second best of each, and so on. Those of equal value are taken to be the same. `options` are best
// first, and the result is places among them.
std::vector<std::size_t> varied(const auto& options, std::size_t most, auto kind_of) {
  std::vector<decltype(kind_of(options[0]))> kinds;
  std::vector<std::pair<std::ptrdiff_t, std::size_t>> ranks;  // within its kind, and among all
  for (std::size_t at = 0; at < options.size(); ++at) {
    if (at > 0 && options[at].value == options[at - 1].value) continue;
    auto kind = kind_of(options[at]);
    ranks.emplace_back(std::ranges::count(kinds, kind), at);
    kinds.push_back(std::move(kind));
  }
  std::ranges::sort(ranks);
  std::vector<std::size_t> places;
  for (const auto& [rank, at] : ranks) {
    if (places.size() < most) places.push_back(at);
  }
  return places;
}

}  // namespace coinsim::search

#include "coinsim/analysis/forecast.h"

namespace coinsim::analysis {

double widest_chance(const sim::Tally& tally) {
  double widest = 0;
  if (tally[counter::shared] > 0) {
    for (std::size_t i = counter::shares; i < counter::truncated; i += 2) {
      widest = std::max(widest, mean_share(tally, i).width());
    }
    return widest;
  }
  for (const auto& [first, end] : {std::pair(counter::wins, counter::cards),
                                   {counter::ends_in, counter::totals},
                                   {counter::solo, counter::shared}}) {
    for (auto i = first; i < end; ++i) widest = std::max(widest, tally.chance(i).width());
  }
  return widest;
}

int percentile(const sim::Tally& tally, std::size_t faction, int percent) {
  int total = -counter::widest_margin;
  for (std::int64_t seen = 0; total < counter::widest_margin; ++total) {
    seen += tally[counter::margin(faction, total)];
    if (100 * seen >= percent * tally.trials) break;
  }
  return total;
}

chance::Estimate mean_cards(const sim::Tally& tally, double most_cards) {
  const auto [share, low, high] =
      chance::mean_score(tally[counter::cards] / most_cards,
                         tally[counter::cards + 1] / most_cards / most_cards, tally.trials);
  return {tally.mean(counter::cards).value, low * most_cards, high * most_cards};
}

chance::Estimate solo_share(const sim::Tally& tally, std::size_t outcome) {
  const auto counts = std::span(tally.counts).subspan(counter::solo, 3);
  return std::ranges::max(counts) > 0 ? tally.chance(counter::solo + outcome) : chance::exactly(0);
}

}  // namespace coinsim::analysis

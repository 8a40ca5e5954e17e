#include "coinsim/liberty/analysis/studies/comparison.h"

#include "coinsim/liberty/analysis/forecast/evaluator_error.h"

namespace coinsim::liberty {

Comparison comparison_from(const sim::Tally& tally) {
  Comparison result = analysis::sampled_comparison<Volume>(tally);
  if (tally[analysis::pair_counter::judged] == 0) return result;
  const double judged = static_cast<double>(tally[analysis::pair_counter::judged]) / tally.trials;
  for (const Faction f : all_factions) {
    result.change[f] = change_with_evaluator_error(result.change[f], result.wins[f].value, judged);
    result.wins[f] = with_evaluator_error(result.wins[f], judged);
  }
  return result;
}

}  // namespace coinsim::liberty

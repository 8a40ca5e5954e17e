#include "coinsim/sim/runner.h"

#include <algorithm>
#include <cmath>

#include "coinsim/error.h"
#include "coinsim/sim/blocks.h"
#include "coinsim/sim/progress.h"

namespace coinsim::sim {

Tally run(const Plan& plan, const Experiment& experiment) {
  if (plan.trials < 1 || plan.trials > max_trials) {
    throw InputError("trials: must be from 1 to 10^12");
  }
  if (plan.precision > 0 && plan.shard.count > 1) {
    throw InputError("precision: cannot be used with a shard");
  }
  const Tally zero{.counts = std::vector<std::int64_t>(experiment.counters)};
  Tally total = zero;
  Progress progress(plan.trials, plan.interactive && plan.precision > 0 ? "trials" : "");

  const auto play = [&](Range trials, Tally& tally) {
    tally = zero;
    tally.trials = trials.size();
    experiment.play(trials, tally);
  };
  const auto add = [&](const Tally& tally) {
    total += tally;
    if (plan.precision == 0) return true;
    const double width = experiment.width ? experiment.width(total)
                                          : chance::wilson(total.trials / 2, total.trials).width();
    if (width <= plan.precision) return false;
    // An interval narrows with the square root of the trials.
    const double needed = total.trials * std::pow(width / plan.precision, 2);
    progress.update(total.trials, std::llround(std::min<double>(needed, plan.trials)));
    return true;
  };
  in_order<Tally>(blocks_of(plan, experiment.block), play, add);
  return total;
}

std::function<double(const Tally&)> widest_of_first(std::size_t count) {
  return [count](const Tally& tally) {
    double widest = 0;
    for (std::size_t i = 0; i < count; ++i) widest = std::max(widest, tally.chance(i).width());
    return widest;
  };
}

}  // namespace coinsim::sim

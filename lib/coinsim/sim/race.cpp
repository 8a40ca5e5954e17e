#include "coinsim/sim/race.h"

#include <cmath>
#include <numeric>
#include <stdexcept>

#include "coinsim/chance/ranges.h"
#include "coinsim/error.h"
#include "coinsim/sim/blocks.h"
#include "coinsim/sim/progress.h"

namespace coinsim::sim {
namespace {

using Options = std::vector<std::size_t>;

constexpr std::int64_t fewest_trials = 16;  // that are worth judging by
constexpr std::int64_t fewest_of_loser = 64;

// Every option's scores in one series of trials.
struct Scores {
  std::uint64_t first_trial;
  std::vector<std::vector<float>> of;

  std::int64_t trials(std::size_t option) const { return std::ssize(of[option]); }

  chance::Estimate mean(std::size_t option) const {
    double sum = 0;
    double squares = 0;
    for (const double score : of[option]) {
      sum += score;
      squares += score * score;
    }
    return chance::mean_score(sum, squares, trials(option));
  }

  chance::Estimate lead(std::size_t one, std::size_t other) const {
    if (one == other) return chance::exactly(0);
    const std::int64_t shared = std::min(trials(one), trials(other));
    double sum = 0;
    double squares = 0;
    for (std::int64_t i = 0; i < shared; ++i) {
      const double gap = double{of[one][i]} - of[other][i];
      sum += gap;
      squares += gap * gap;
    }
    return chance::mean_lead(sum, squares, shared);
  }

  // Best first; ties keep their order.
  void rank(Options& options) const {
    std::vector<double> means(of.size());
    for (const std::size_t option : options) means[option] = mean(option).value;
    std::ranges::stable_sort(options, std::greater{}, [&](std::size_t i) { return means[i]; });
  }
};

class RaceRunner {
 public:
  RaceRunner(const Race& race, const Plan& plan)
      : race_(race),
        plan_(plan),
        running_(race.options),
        progress_(0, plan.interactive ? "trials" : "") {
    std::iota(running_.begin(), running_.end(), 0);
    rounds_.of.resize(race.options);
    measure_.of.resize(race.options);
  }

  RaceResult run() {
    Options reported = running_;
    run_rounds();

    play(measure_, reported, std::min(plan_.trials, std::max(fewest_of_loser, plan_.trials / 4)));
    Options going_on = reported;
    std::erase_if(going_on, [&](auto i) { return !in_full(i); });
    play(measure_, going_on, plan_.trials);

    const bool fresh = measure_.trials(best()) >= std::min(fewest_trials, rounds_.trials(best()));
    RaceResult result{.interrupted = stopped_, .fresh = fresh};
    const Scores& scores = result.fresh ? measure_ : rounds_;
    scores.rank(reported);
    std::stable_partition(reported.begin(), reported.end(), [&](auto i) { return i == best(); });
    for (const std::size_t i : reported) {
      result.standings.push_back({i, is_running(i), scores.trials(i), scores.mean(i),
                                  scores.lead(i, race_.baseline), scores.lead(best(), i)});
    }
    return result;
  }

  std::size_t winner() {
    run_rounds();
    return best();
  }

 private:
  std::size_t best() const { return running_.front(); }
  bool is_running(std::size_t option) const { return std::ranges::count(running_, option) > 0; }
  bool in_full(std::size_t option) const { return is_running(option) || option == race_.baseline; }

  void run_rounds() {
    for (auto trials = std::max(fewest_trials, plan_.trials / 16); running_.size() > 1;
         trials *= 2) {
      play(rounds_, running_, std::min(trials, plan_.trials));
      rounds_.rank(running_);
      if (stopped_) return;
      const std::size_t most = std::max(race_.finalists, (running_.size() + 1) / 2);
      std::erase_if(running_,
                    [&, leader = best()](auto i) { return rounds_.lead(leader, i).low > 0; });
      running_.resize(std::min(most, running_.size()));
      if (trials >= plan_.trials) return;
    }
  }

  // Brings options that have had the same trials up to `trials`. They take each trial in turn, so
  // that they are level whenever Ctrl-C comes.
  void play(Scores& scores, const Options& options, std::int64_t trials) {
    if (stopped_) return;
    const std::int64_t count = std::ssize(options);
    const Range turns{scores.trials(options.front()) * count, trials * count};
    const std::int64_t expected = played_ + turns.size() + still_to_come(scores, trials);
    std::int64_t next = turns.begin;
    in_order<std::vector<float>>(
        {.range = turns,
         .size = race_.block,
         .threads = plan_.threads,
         .interruptible = plan_.interactive},
        [&](Range range, std::vector<float>& block) {
          block.clear();
          for (auto turn = range.begin; turn < range.end; ++turn) {
            block.push_back(score(options[turn % count], scores.first_trial + turn / count));
          }
        },
        [&](const std::vector<float>& block) {
          for (const float value : block) scores.of[options[next++ % count]].push_back(value);
          progress_.update(played_ += std::ssize(block), expected);
          return true;
        });
    stopped_ = next < turns.end;
    if (stopped_ && next >= count) {
      for (const std::size_t option : options) scores.of[option].resize(next / count);
    }
  }

  // A guess, for the progress line: that those now running go all the way.
  std::int64_t still_to_come(const Scores& scores, std::int64_t trials) const {
    const std::int64_t rest = std::ssize(running_) * (plan_.trials - trials);
    return &scores == &measure_ ? rest : rest + std::ssize(running_) * plan_.trials;
  }

  float score(std::size_t option, std::uint64_t trial) const {
    const double value = race_.score(option, trial);
    if (std::isnan(value)) throw std::domain_error("a race's score is not a number");
    return static_cast<float>(value);
  }

  const Race& race_;
  const Plan& plan_;
  Options running_;
  Scores rounds_{chance::first_game::of_race_rounds};
  Scores measure_{1};
  Progress progress_;
  std::int64_t played_ = 0;
  bool stopped_ = false;
};

}  // namespace

std::size_t winner_of(const Race& race, const Plan& plan) {
  return RaceRunner(race, plan).winner();
}

RaceResult run_race(const Race& race, const Plan& plan) {
  if (race.baseline >= race.options) {
    throw InputError("a race's baseline must be one of its options");
  }
  if (plan.trials < 1 || plan.trials > max_trials) {
    throw InputError("a race needs from 1 to 1,000,000,000,000 trials");
  }
  const InterruptScope scope(plan.interactive);
  return RaceRunner(race, plan).run();
}

}  // namespace coinsim::sim

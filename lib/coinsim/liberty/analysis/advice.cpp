#include "coinsim/liberty/analysis/advice.h"

#include <fmt/core.h>

#include "coinsim/liberty/records/recorder.h"
#include "coinsim/liberty/words/changes.h"
#include "coinsim/sim/blocks.h"
#include "coinsim/sim/race.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr std::size_t most_of_a_kind = 12;
constexpr std::uint64_t heat_games = std::uint64_t{1} << 49;  // far past those of the race

double score(const Decision& decision, const Option& option, Luck luck) {
  return chance_after(decision, option.plan, luck,
                      decision.ends_in_evaluator() ? advice_horizon : any_number);
}

// Turns of one name run a heat, and the winner stands for them all.
std::vector<Option> best_of_each_kind(const Decision& decision, std::vector<Option> options,
                                      const sim::Plan& plan) {
  std::vector<std::vector<Option>> kinds;
  for (Option& option : options) {
    const auto kind =
        std::ranges::find(kinds, option.name, [](const auto& alike) { return alike.front().name; });
    auto& alike = kind == kinds.end() ? kinds.emplace_back() : *kind;
    if (alike.size() < most_of_a_kind) alike.push_back(std::move(option));
  }
  std::vector<Option> winners;
  const auto run_heat = [&](sim::Range kind, std::size_t& winner) {
    const std::vector<Option>& alike = kinds[kind.begin];
    winner =
        sim::interrupted()
            ? 0
            : sim::best_of(alike.size(),
                           std::min(plan.trials, usual_games(decision)) * std::ssize(alike) / 6,
                           [&](std::size_t option, std::uint64_t trial) {
                             return score(decision, alike[option], {plan.seed, heat_games + trial});
                           });
  };
  sim::in_order<std::size_t>({.range = {0, std::ssize(kinds)}, .threads = plan.threads}, run_heat,
                             [&](std::size_t winner) {
                               winners.push_back(kinds[winners.size()][winner]);
                               return true;
                             });
  return winners;
}

}  // namespace

std::int64_t usual_games(const Decision& decision) {
  const Calendar& calendar = decision.trail.start.calendar;
  if (decision.ends_in_evaluator())
    return 1200 / (1 + std::ranges::count_if(decision.play.values, searches));
  return (decision.reduce_variance ? 1500 : 12'000) /
         std::max(2, calendar.last_year - calendar.year + 1);
}

std::vector<Advice> advise(const Decision& decision, const sim::Plan& plan,
                           const std::vector<std::string>& turns) {
  const sim::InterruptScope scope(plan.interactive);
  std::vector<Option> written;
  written.reserve(turns.size());
  for (const std::string& turn : turns) written.push_back(written_option(decision, turn));
  std::vector<Option> options = best_of_each_kind(decision, options_for(decision), plan);

  sim::Race race{.block = decision.ends_in_evaluator() ? 2 : 16,
                 .bounded = !decision.reduce_variance};
  for (Option& option : written) {
    option.before = options.front().before;
    race.followed.push_back(options.size());
    options.push_back(std::move(option));
  }
  race.options = options.size();
  race.score = [&](std::size_t option, std::uint64_t trial) {
    return score(decision, options[option], {plan.seed, trial});
  };
  std::vector<Advice> ranking;
  for (const sim::Standing& standing : sim::run_race(race, plan).standings) {
    ranking.push_back(
        {options[standing.option], standing.trials, standing.mean, standing.gain, standing.behind});
  }
  return ranking;
}

std::string option_text(const Option& option) {
  std::string lines = steps_text(option.steps, {.spells_out_end = true});
  if (lines.find("dice ") != std::string::npos) lines += "# on one throw of the dice:\n";
  for (const std::string& change : changes(option.before, option.after))
    lines += fmt::format("# {}\n", change);
  return lines;
}

}  // namespace coinsim::liberty

#include "coinsim/liberty/analysis/advice.h"

#include <numeric>

#include "coinsim/sim/blocks.h"

namespace coinsim::liberty {
namespace {

// Whether an option won each game so far. Game n has the same luck for every option.
using Wins = std::vector<bool>;

std::int64_t count_wins(const Wins& wins) { return std::count(wins.begin(), wins.end(), true); }

chance::Estimate lead(const Wins& one, const Wins& other) {
  const std::size_t games = std::min(one.size(), other.size());
  std::int64_t gained = 0;
  std::int64_t lost = 0;
  for (std::size_t game = 0; game < games; ++game) {
    gained += int{one[game] && !other[game]};
    lost += int{other[game] && !one[game]};
  }
  return chance::paired_difference(gained, lost, games);
}

// Plays on until the option has `games` results. Its games are numbered from `first`.
void extend(Wins& wins, std::int64_t games, std::uint64_t first, const Decision& decision,
            const Option& option, const sim::Plan& plan) {
  sim::in_order<Wins>(
      {.range = {std::ssize(wins), games}, .size = 16, .threads = plan.threads},
      [&](sim::Range range, Wins& block) {
        block.clear();
        for (auto game = range.begin; game < range.end; ++game) {
          block.push_back(winner_after(decision, option, {plan.seed, first + game}) ==
                          decision.faction);
        }
      },
      [&](const Wins& block) {
        wins.insert(wins.end(), block.begin(), block.end());
        return true;
      });
}

constexpr std::uint64_t race_games = std::uint64_t{1} << 48;  // far past any that are reported

}  // namespace

std::vector<std::size_t> race(const Decision& decision, const std::vector<Option>& options,
                              const sim::Plan& plan) {
  std::vector<std::size_t> running(options.size());
  std::iota(running.begin(), running.end(), 0);
  std::vector<Wins> wins(options.size());
  for (std::int64_t games = std::max<std::int64_t>(16, plan.trials / 16);; games *= 2) {
    games = std::min(games, plan.trials);
    for (const std::size_t i : running) {
      extend(wins[i], games, race_games, decision, options[i], plan);
    }
    std::ranges::stable_sort(running, std::greater{},
                             [&](std::size_t i) { return count_wins(wins[i]); });
    const Wins& leader = wins[running.front()];
    std::erase_if(running, [&](std::size_t i) { return lead(leader, wins[i]).low > 0; });
    if (games == plan.trials || running.size() == 1) return running;
  }
}

std::int64_t usual_games(const Calendar& calendar) {
  const int campaigns_left = calendar.last_year - calendar.year + 1;
  return 12'000 / std::max(2, campaigns_left);
}

std::vector<Advice> advise(const Decision& decision, const std::vector<Option>& options,
                           const sim::Plan& plan) {
  const std::vector<std::size_t> finalists = race(decision, options, plan);
  const std::size_t best = finalists.front();
  std::vector<Wins> wins(options.size());
  const auto play = [&](std::size_t i, std::int64_t games) {
    extend(wins[i], std::min(games, plan.trials), 1, decision, options[i], plan);
  };
  play(best, plan.trials);
  for (std::size_t i = 0; i < options.size(); ++i) {
    play(i, std::max<std::int64_t>(200, plan.trials / 4));
    const bool lost_twice =
        std::ranges::count(finalists, i) == 0 && lead(wins[best], wins[i]).low > 0;
    if (!lost_twice || i == 0 || options[i].kind == Option::Kind::written) play(i, plan.trials);
  }

  std::vector<Advice> ranking;
  for (std::size_t i = 0; i < options.size(); ++i) {
    const auto games = std::ssize(wins[i]);
    const Advice advice{options[i], games, chance::wilson(count_wins(wins[i]), games),
                        i == 0 ? chance::exactly(0) : lead(wins[i], wins[0]),
                        lead(wins[best], wins[i])};
    ranking.insert(i == best ? ranking.begin() : ranking.end(), advice);
  }
  std::stable_sort(ranking.begin() + 1, ranking.end(),
                   [](const Advice& a, const Advice& b) { return a.wins.value > b.wins.value; });
  return ranking;
}

}  // namespace coinsim::liberty

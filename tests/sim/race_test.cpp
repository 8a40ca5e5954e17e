#include "coinsim/sim/race.h"

#include <gmock/gmock.h>

#include <cmath>
#include <csignal>

#include "coinsim/chance/stream.h"
#include "coinsim/error.h"

namespace coinsim::sim {
namespace {

double luck_of(std::uint64_t seed, std::uint64_t trial, std::size_t lane = 0) {
  return chance::Stream(seed, trial, lane).next() * 0x1p-32;
}

// An option wins with its chance. Four trials in five, all the options have the same luck.
Race wagers(const std::vector<double>& chances, std::uint64_t seed = 1) {
  return {.options = chances.size(), .score = [=](std::size_t option, std::uint64_t trial) {
            const bool shared = luck_of(seed, trial, 1) < 0.8;
            return luck_of(seed, trial, shared ? 0 : 2 + option) < chances[option] ? 1.0 : 0.0;
          }};
}

const Standing& standing_of(const RaceResult& result, std::size_t option) {
  return *std::ranges::find(result.standings, option, &Standing::option);
}

bool covers(const chance::Estimate& estimate, double truth) {
  return estimate.low <= truth && truth <= estimate.high;
}

TEST(Race, FindsTheBestAndStopsClearLosersEarly) {
  const Race race = wagers({0.3, 0.1, 0.6, 0.5, 0.2, 0.15});
  const RaceResult result = run_race(race, {.trials = 2000});
  std::vector<std::pair<std::size_t, std::int64_t>> order;
  for (const Standing& row : result.standings) order.emplace_back(row.option, row.trials);
  EXPECT_EQ(order, (decltype(order){{2, 2000}, {3, 500}, {0, 2000}, {4, 500}, {5, 500}, {1, 500}}));
  EXPECT_NEAR(result.standings[0].gain.value, 0.3, 0.04);
  EXPECT_NEAR(standing_of(result, 4).behind.value, 0.4, 0.07);
  EXPECT_EQ(standing_of(result, 0).gain, chance::exactly(0));
  EXPECT_TRUE(result.fresh && !result.interrupted);
}

TEST(Race, IsTheSameOnAnyThreads) {
  Race race = wagers({0.5, 0.51, 0.49, 0.52, 0.5, 0.48, 0.3});
  const RaceResult alone = run_race(race, {.trials = 500, .threads = 1});
  race.block = 5;
  EXPECT_EQ(run_race(race, {.trials = 500, .threads = 3}), alone);
}

TEST(Race, TheWinnerAmongEqualsIsNotFlattered) {
  double total = 0;
  int covered = 0;
  for (int seed = 0; seed < 200; ++seed) {
    const Race race = wagers(std::vector(10, 0.5), seed);
    const Standing winner = run_race(race, {.trials = 64, .threads = 1}).standings[0];
    total += winner.gain.value;
    covered += int{covers(winner.mean, 0.5)};
  }
  EXPECT_NEAR(total / 200, 0, 0.008);  // three standard errors
  EXPECT_GE(covered, 180);
}

TEST(Race, SharedLuckShowsAGapFarSmallerThanTheNoise) {
  const Race race{.options = 2, .score = [](std::size_t option, std::uint64_t trial) {
                    return 0.9 * luck_of(1, trial) + 0.005 * option;
                  }};
  const Standing winner = run_race(race, {.trials = 1000}).standings[0];
  EXPECT_EQ(winner.option, 1);
  EXPECT_GT(winner.gain.low, 0);
  EXPECT_TRUE(covers(winner.gain, 0.005));
  EXPECT_NEAR(winner.mean.width(), 2 * 1.96 * 0.9 / std::sqrt(12 * 1000), 0.002);
}

RaceResult interrupted_at(std::uint64_t when) {
  Race race = wagers({0.1, 0.9, 0.2});
  race.score = [when, plain = race.score](std::size_t option, std::uint64_t trial) {
    if (trial == when && option == 1) std::raise(SIGINT);
    return plain(option, trial);
  };
  const auto before = std::signal(SIGINT, SIG_DFL);
  RaceResult result = run_race(race, {.trials = 16'000, .threads = 1, .interactive = true});
  std::signal(SIGINT, before);
  return result;
}

TEST(Race, CtrlCKeepsWhatIsKnown) {
  for (const bool measuring : {false, true}) {
    const RaceResult result = interrupted_at(measuring ? 100 : (std::uint64_t{1} << 48) + 100);
    EXPECT_TRUE(result.interrupted);
    EXPECT_EQ(result.fresh, measuring);
    ASSERT_EQ(result.standings.size(), 3);
    EXPECT_EQ(result.standings[0].option, 1);
    for (const Standing& row : result.standings) EXPECT_EQ(row.trials, 101);  // 19 blocks of 16
  }
}

TEST(Race, RefusesWhatIsNoRace) {
  EXPECT_THROW(run_race(wagers({}), {.trials = 10}), InputError);
  EXPECT_THROW(run_race(wagers({0.5}), {.trials = 0}), InputError);
  EXPECT_THROW(
      run_race({2, [](std::size_t, std::uint64_t) { return std::nan(""); }}, {.trials = 10}),
      std::domain_error);
  EXPECT_EQ(run_race(wagers({1}), {.trials = 1}).standings.at(0).mean.value, 1);
}

TEST(BestOf, KeepsToItsBudgetAndComparesOnTheSameLuck) {
  for (std::size_t options = 1; options <= 12; ++options) {
    for (std::int64_t budget = 0; budget <= 60; ++budget) {
      std::int64_t calls = 0;
      const std::size_t best = best_of(options, budget, [&](std::size_t i, std::uint64_t trial) {
        ++calls;
        return 1000 * luck_of(1, trial) + i;
      });
      EXPECT_LE(calls, budget);
      EXPECT_EQ(best + 1, std::clamp<std::size_t>(budget, 1, options));
    }
  }
  EXPECT_EQ(best_of(8, 100, [](std::size_t, std::uint64_t) { return 1; }), 0);
}

TEST(BestOf, SpendsMostOnTheClosest) {
  const Race race = wagers({0.2, 0.5, 0.3, 0.1, 0.6, 0.2, 0.3, 0.1});
  std::vector<int> calls(8);
  const auto counted = [&](std::size_t i, std::uint64_t trial) {
    ++calls[i];
    return race.score(i, trial);
  };
  EXPECT_EQ(best_of(8, 2400, counted), 4);
  EXPECT_THAT(calls, testing::ElementsAre(100, 700, 300, 100, 700, 100, 300, 100));
}

}  // namespace
}  // namespace coinsim::sim

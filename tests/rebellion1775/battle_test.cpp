#include "coinsim/rebellion1775/battle.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <tuple>
#include <vector>

#include "coinsim/chance/stream.h"
#include "coinsim/error.h"
#include "coinsim/rebellion1775/forecast.h"

namespace coinsim::rebellion1775 {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr double close = 1e-12;
constexpr Side british = Side::british;
constexpr Side americans = Side::americans;

// Armies list regulars, militia, allies and Natives.
Battle british_attack(const Army& attackers, const Army& defenders) {
  return {.attacker = british, .armies = {{Army{attackers}, Army{defenders}}}};
}

double edge(const Battle& battle, Side side) {
  const BattleOdds odds = exact_odds(battle);
  return odds.side[side].p_wins - odds.side[enemy_of(side)].p_wins;
}

Battle random_battle(int number, int most_of_a_kind) {
  chance::Stream streams(1775, number);
  Battle battle{.attacker = sides.at(streams.below(2))};
  for (const Side side : sides) {
    for (int& count : battle.armies[side]) count = streams.below(most_of_a_kind + 1);
    if (units_in(battle.armies[side]) == 0) battle.armies[side][Kind::militia] = 1;
    battle.tactics[side].losses = static_cast<Losses>(streams.below(3));
    if (streams.below(3) == 0) battle.tactics[side].retreat_from = streams.roll(3);
  }
  return battle;
}

// The Patriot hits, flees or misses 1/3 each, and the Regular then hits 1/2, so 1/6 of rounds
// are repeated.
TEST(RebellionBattle, OneRegularAgainstOnePatriotByHand) {
  const BattleOdds odds = exact_odds(british_attack({1}, {0, 1}));
  EXPECT_NEAR(odds.side[british].p_wins, 3.0 / 5, close);
  EXPECT_NEAR(odds.side[americans].p_wins, 2.0 / 5, close);
  EXPECT_NEAR(odds.side[british].mean_killed, 2.0 / 5, close);
  EXPECT_NEAR(odds.side[americans].mean_killed, 1.0 / 5, close);
  EXPECT_NEAR(odds.side[americans].mean_fled, 2.0 / 5, close);
  EXPECT_EQ(odds.side[british].mean_fled, 0);
  EXPECT_NEAR(odds.mean_rounds, 6.0 / 5, close);
}

TEST(RebellionBattle, TheDefenderRollsFirst) {
  Battle battle = british_attack({1}, {0, 0, 1});
  EXPECT_NEAR(exact_odds(battle).side[americans].p_wins, 2.0 / 3, close);
  battle.attacker = americans;
  EXPECT_NEAR(exact_odds(battle).side[british].p_wins, 2.0 / 3, close);
}

// In a round, 1/2 leads to a duel that the British open and win 2/3, 3/8 to a clean win, and 1/8
// to another round.
TEST(RebellionBattle, SurvivorsOfTwoAgainstOneByHand) {
  const auto survivors = exact_odds(british_attack({2}, {0, 0, 1})).side[british].survivors;
  ASSERT_EQ(survivors.size(), 2U);
  EXPECT_NEAR(survivors.at(1), 8.0 / 21, close);
  EXPECT_NEAR(survivors.at(2), 3.0 / 7, close);
}

// Two dice miss 1/4 of the time, however many Regulars stand behind them.
TEST(RebellionBattle, AKindRollsNoMoreThanItsMostDice) {
  Battle battle = british_attack({9}, {0, 1});
  battle.dice[americans][Kind::militia] = {.most = 3, .command = 6};
  EXPECT_NEAR(exact_odds(battle).mean_rounds, 4.0 / 3, close);
}

TEST(RebellionBattle, NativesFleeInPairs) {
  const BattleOdds uneven = exact_odds(british_attack({0, 0, 0, 3}, {0, 0, 0, 2}));
  EXPECT_EQ(uneven.side[british].p_wins, 1);
  EXPECT_EQ(uneven.side[british].mean_fled, 2);
  EXPECT_EQ(uneven.side[americans].mean_fled, 2);
  EXPECT_EQ(uneven.mean_rounds, 0);
  EXPECT_EQ(exact_odds(british_attack({0, 0, 0, 2}, {0, 0, 0, 2})).p_no_winner, 1);
}

// The French defender hits 1/2, and otherwise rolls a Command.
TEST(RebellionBattle, RetreatOnCommandsByHand) {
  Battle battle = british_attack({1}, {0, 0, 1});
  battle.tactics[americans].retreat_from = 1;
  EXPECT_NEAR(exact_odds(battle).side[americans].p_wins, 1.0 / 2, close);
  EXPECT_NEAR(exact_odds(battle).side[americans].mean_retreated, 1.0 / 2, close);

  battle.tactics[americans].retreat_from = 2;
  const BattleOdds later = exact_odds(battle);
  EXPECT_NEAR(later.side[americans].p_wins, 5.0 / 8, close);
  EXPECT_NEAR(later.side[americans].mean_retreated, 1.0 / 8, close);
  EXPECT_NEAR(later.mean_rounds, 5.0 / 4, close);
}

TEST(RebellionBattle, FixedOrdersGiveUpMilitiaNativesAlliesThenRegularsOrTheReverse) {
  Battle battle = british_attack({1, 1, 1, 1}, {2, 3});
  const auto gives_up = [&](Losses losses, int hits) -> Army {
    battle.tactics[british].losses = losses;
    return forecast(battle, {}, hits).gives_up[british];
  };
  EXPECT_EQ(gives_up(Losses::militia_first, 1), (Army{0, 1, 0, 0}));
  EXPECT_EQ(gives_up(Losses::militia_first, 2), (Army{0, 1, 0, 1}));
  EXPECT_EQ(gives_up(Losses::militia_first, 3), (Army{0, 1, 1, 1}));
  EXPECT_EQ(gives_up(Losses::regulars_first, 1), (Army{1, 0, 0, 0}));
  EXPECT_EQ(gives_up(Losses::regulars_first, 2), (Army{1, 0, 1, 0}));
}

// Alone against one French unit, a Regular who rolls first wins 2/3, and a Loyalist only 2/5.
TEST(RebellionBattle, BestKeepsTheStrongerUnit) {
  Battle battle = british_attack({1, 1}, {0, 0, 1});
  EXPECT_EQ(forecast(battle).gives_up[british][Kind::militia], 1);
  std::swap(battle.dice[british][Kind::regulars], battle.dice[british][Kind::militia]);
  EXPECT_EQ(forecast(battle).gives_up[british][Kind::regulars], 1);
}

// The British edge over so many turns, by trying every face and every choice of losses.
class BruteForce {
 public:
  double edge(const Armies& armies, Side roller, int turns) {
    if (units_in(armies[americans]) == 0) return 1;
    if (units_in(armies[british]) == 0) return -1;
    if (turns == 0) return 0;
    const auto key = std::tuple(armies, roller, turns);
    if (!known_.contains(key)) {
      std::vector<Kind> dice;
      for (const Kind kind : kinds) {
        dice.insert(dice.end(), std::min(armies[roller][kind], die(roller, kind).most), kind);
      }
      known_[key] = roll(armies, roller, dice, 0, turns);
    }
    return known_[key];
  }

 private:
  static const Die& die(Side side, Kind kind) { return standard_dice()[side][kind]; }

  double roll(const Armies& armies, Side roller, std::vector<Kind> dice, int hits, int turns) {
    if (dice.empty()) return lose(armies, enemy_of(roller), hits, turns - 1);
    const Kind kind = dice.back();
    dice.pop_back();
    Armies fled = armies;
    --fled[roller][kind];
    return (die(roller, kind).hit * roll(armies, roller, dice, hits + 1, turns) +
            die(roller, kind).flee * roll(fled, roller, dice, hits, turns) +
            die(roller, kind).command * roll(armies, roller, dice, hits, turns)) /
           6;
  }

  double lose(const Armies& armies, Side side, int hits, int turns) {
    if (hits == 0 || units_in(armies[side]) == 0) return edge(armies, side, turns);
    std::vector<double> choices;
    for (const Kind kind : kinds) {
      Armies after = armies;
      if (--after[side][kind] >= 0) choices.push_back(lose(after, side, hits - 1, turns));
    }
    return side == british ? std::ranges::max(choices) : std::ranges::min(choices);
  }

  std::map<std::tuple<Armies, Side, int>, double> known_;
};

TEST(RebellionBattle, BestAgreesWithBruteForce) {
  const Battle battle = british_attack({3, 1}, {1, 1, 1});
  EXPECT_NEAR(edge(battle, british), BruteForce().edge(battle.armies, americans, 30), 1e-7);
}

TEST(RebellionBattle, BestIsNeverWorseThanAFixedOrder) {
  int better = 0;
  for (int number = 0; number < 12; ++number) {
    for (const Side side : sides) {
      Battle battle = random_battle(number, 3);
      const auto edge_with = [&](Losses losses) {
        battle.tactics[side].losses = losses;
        return edge(battle, side);
      };
      const double gain = edge_with(Losses::best) - std::max(edge_with(Losses::militia_first),
                                                             edge_with(Losses::regulars_first));
      EXPECT_GE(gain, -close) << number;
      better += gain > 1e-4 ? 1 : 0;
    }
  }
  EXPECT_GT(better, 0);
}

TEST(RebellionBattle, ChancesSumToOneAndUnitsAreConserved) {
  for (int number = 0; number < 30; ++number) {
    const Battle battle = random_battle(number, 3);
    const BattleOdds odds = exact_odds(battle);
    EXPECT_NEAR(odds.side[british].p_wins + odds.side[americans].p_wins + odds.p_no_winner, 1,
                close);
    for (const Side side : sides) {
      const auto& own = odds.side[side];
      double units = own.mean_killed + own.mean_fled + own.mean_retreated;
      for (const auto& [left, chance] : own.survivors) units += left * chance;
      EXPECT_NEAR(units, units_in(battle.armies[side]), 1e-10) << number;
    }
  }
}

TEST(RebellionBattle, SampledAgreesWithExact) {
  const auto agree = [](const chance::Estimate& sampled, double exact) {
    EXPECT_NEAR(sampled.value, exact, sampled.width() + 1e-3);  // about four standard errors
  };
  for (int number = 0; number < 6; ++number) {
    SCOPED_TRACE(number);
    const Battle battle = random_battle(number, 3);
    const BattleOdds exact = exact_odds(battle);
    const auto sampled = forecast(battle, {.trials = 10'000}).odds;
    agree(sampled.mean_rounds, exact.mean_rounds);
    for (const Side side : sides) {
      agree(sampled.side[side].p_wins, exact.side[side].p_wins);
      agree(sampled.side[side].mean_killed, exact.side[side].mean_killed);
      agree(sampled.side[side].mean_fled, exact.side[side].mean_fled);
      agree(sampled.side[side].mean_retreated, exact.side[side].mean_retreated);
      for (const auto& [left, chance] : sampled.side[side].survivors) {
        agree(chance, exact.side[side].survivors.at(left));
      }
    }
  }
}

// The Loyalist alone can do anything: it hits or flees, 1/2 each, and once it has gone nothing can.
TEST(RebellionBattle, DiceThatCannotHitEndWithNoWinner) {
  Battle battle = british_attack({1, 1}, {1});
  const Die blank{.most = 2, .command = 6};
  battle.dice[british][Kind::regulars] = battle.dice[americans][Kind::regulars] = blank;
  EXPECT_NEAR(exact_odds(battle).p_no_winner, 0.5, close);
  EXPECT_NEAR(forecast(battle, {.trials = 4000}).odds.p_no_winner.value, 0.5, 0.04);

  battle.tactics[americans].retreat_from = 5;
  EXPECT_NEAR(exact_odds(battle).side[british].p_wins, 1, close);
}

TEST(RebellionBattle, TheLargestBattleIsSampled) {
  const Battle battle{.armies = cubes};
  EXPECT_FALSE(fits_exactly(battle));
  EXPECT_THROW(exact_odds(battle), InputError);
  EXPECT_EQ(forecast(battle, {.trials = 100}).trials, 100);
  EXPECT_TRUE(fits_exactly(british_attack({7, 7, 6}, {7, 7, 6})));
}

TEST(RebellionBattle, RefusesWhatCannotBe) {
  EXPECT_THAT(
      [] {
        exact_odds(british_attack({1, 0, 13}, {1}));
      },
      ThrowsMessage<InputError>(HasSubstr("hessians")));
  EXPECT_THAT([] { exact_odds(british_attack({1}, {})); },
              ThrowsMessage<InputError>(HasSubstr("the defender has no units")));
}

}  // namespace
}  // namespace coinsim::rebellion1775

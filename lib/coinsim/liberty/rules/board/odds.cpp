#include "coinsim/liberty/odds.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "coinsim/chance/d3.h"
#include "coinsim/chance/stream.h"
#include "coinsim/error.h"
#include "coinsim/sim/runner.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

static_assert(RollCounts::totals == 2 * chance::most_d3 + 1);

// The distinct losses that a side can take, the least first. They depend only on the enemy's total,
// so 49 pairs of rolls take at most 14 removals.
class LossTable {
 public:
  LossTable(const PreparedBattle& battle, Role role) {
    const int dice = battle.dice(enemy_of(role));
    for (; totals_ <= 2 * dice; ++totals_) {
      if (size_ == 0 || !rows_[size_ - 1].eliminated) {
        rows_[size_] = losses(battle, role, dice + totals_);
        // Pieces fall in a fixed order, so their number tells which they are.
        size_ += int{size_ == 0 || rows_[size_].pieces != rows_[size_ - 1].pieces};
      }
      row_for_[totals_] = size_ - 1;
    }
  }

  int size() const { return size_; }
  const Losses& operator[](int row) const { return rows_[row]; }

  int totals() const { return totals_; }
  int row_for(int total_above_least) const { return row_for_[total_above_least]; }

 private:
  union {  // left unset, since few are used
    Losses rows_[RollCounts::totals];
  };
  std::array<int, RollCounts::totals> row_for_;
  int size_ = 0;
  int totals_ = 0;
};

// Calls `visit(attacker's losses, defender's losses, ways)` for each distinct result that comes up.
void each_result(const PreparedBattle& battle, const RollCounts& rolls, auto visit) {
  const LossTable attacker(battle, Role::attacker);
  const LossTable defender(battle, Role::defender);
  std::int64_t ways[RollCounts::totals][RollCounts::totals];
  for (int d = 0; d < defender.size(); ++d) std::ranges::fill(ways[d], 0);
  for (int a = 0; a < defender.totals(); ++a) {
    for (int d = 0; d < attacker.totals(); ++d) {
      ways[defender.row_for(a)][attacker.row_for(d)] += rolls.ways[a][d];
    }
  }
  for (int d = 0; d < defender.size(); ++d) {
    for (int a = 0; a < attacker.size(); ++a) {
      if (ways[d][a] > 0) visit(attacker[a], defender[d], ways[d][a]);
    }
  }
}

struct Moments {
  std::int64_t sum = 0;
  std::int64_t squares = 0;

  void add(int value, std::int64_t ways) {
    sum += value * ways;
    squares += value * ways * value;
  }
  chance::Estimate mean(const RollCounts& rolls) const {
    return rolls.sampled ? chance::mean(sum, squares, rolls.total) : rolls.chance(sum);
  }
};

// What a side wants of its Activation, in shares of all the throws of twelve dice, so that ties are
// exact.
std::pair<std::int64_t, std::int64_t> merit(const Battle& battle, Role role) {
  const auto prepared = prepare(battle);
  const auto rolls = every_roll(prepared);
  std::int64_t lead = 0;
  std::int64_t lost = 0;
  each_result(prepared, rolls, [&](const Losses& attacker, const Losses& defender, auto ways) {
    const auto winner = judge(prepared, attacker, defender).winner;
    if (winner) lead += winner == role ? ways : -ways;
    lost += ways * (role == Role::attacker ? attacker : defender).pieces;
  });
  const auto scale = chance::six_d3_throws * chance::six_d3_throws / rolls.total;
  return {lead * scale, -lost * scale};
}

// The best for `role` of the Battles that each of its Activations leads to, after `reply`.
Battle best_for(Battle battle, Role role, auto reply) {
  battle.activates[role] = 0;
  Battle best = reply(battle);
  if (can_activate(battle, role) == 0) return best;
  auto best_merit = merit(best, role);
  while (battle.activates[role]++ < can_activate(battle, role)) {
    const Battle tried = reply(battle);
    if (const auto its_merit = merit(tried, role); its_merit > best_merit) {
      std::tie(best, best_merit) = std::pair(tried, its_merit);
    }
  }
  return best;
}

// The total above its least of the first few dice in each throw of three.
constexpr auto totals_of_throws = [] {
  std::array<std::array<std::uint8_t, 27>, 4> totals{};
  for (int dice = 1; dice <= 3; ++dice) {
    for (int faces = 0; faces < 27; ++faces) {
      totals[dice][faces] = faces % 3 + totals[dice - 1][faces / 3];
    }
  }
  return totals;
}();

// A tally has a square of counters, with so many `totals` to a side.
RollCounts to_roll_counts(const sim::Tally& tally, int totals) {
  RollCounts rolls{.total = tally.trials, .sampled = true};
  for (int i = 0; i < totals * totals; ++i) rolls.ways[i / totals][i % totals] = tally[i];
  return rolls;
}

// Each trial throws three dice for each side, and the side counts as many as it has earned.
void throw_three_each(PerRole<int> dice, std::uint64_t seed, sim::Range trials, sim::Tally& tally) {
  const auto& attacker = totals_of_throws[dice[Role::attacker]];
  const auto& defender = totals_of_throws[dice[Role::defender]];
  const auto throws = chance::throw_six_d3(seed, trials.begin, trials.size());
  for (int a = 0; a < 27; ++a) {
    for (int d = 0; d < 27; ++d) tally[attacker[a] * 7 + defender[d]] += throws[a * 27 + d];
  }
}

// Slower, for a house rule that gives more dice.
void throw_one_by_one(PerRole<int> dice, std::uint64_t seed, sim::Range trials, sim::Tally& tally) {
  chance::Stream stream(seed, trials.begin);
  for (auto trial = trials.begin; trial < trials.end; ++trial) {
    PerRole<int> pips;
    for (const Role role : both_roles) {
      for (int die = 0; die < dice[role]; ++die) pips[role] += stream.below(3);
    }
    ++tally[pips[Role::attacker] * RollCounts::totals + pips[Role::defender]];
  }
}

}  // namespace

Odds odds(const Battle& battle, const sim::Plan& plan) {
  if (const auto reason = why_impossible(battle); !reason.empty()) throw InputError(reason);
  const auto prepared = prepare(battle);
  return weigh(prepared, plan.trials == 0 ? every_roll(prepared) : sample_rolls(prepared, plan));
}

Battle with_best_activation(Battle battle, PerRole<bool> chooses) {
  const auto defend = [&](const Battle& attacked) {
    return chooses[Role::defender] ? best_for(attacked, Role::defender, std::identity{}) : attacked;
  };
  return chooses[Role::attacker] ? best_for(battle, Role::attacker, defend) : defend(battle);
}

chance::Estimate RollCounts::chance(std::int64_t some_ways) const {
  return sampled ? chance::wilson(some_ways, total)
                 : chance::exactly(static_cast<double>(some_ways) / total);
}

RollCounts every_roll(const PreparedBattle& battle) {
  const auto& attacker = chance::d3_ways[battle.dice(Role::attacker)];
  const auto& defender = chance::d3_ways[battle.dice(Role::defender)];
  RollCounts rolls;
  for (int a = 0; a < RollCounts::totals && attacker[a] > 0; ++a) {
    for (int d = 0; d < RollCounts::totals && defender[d] > 0; ++d) {
      rolls.total += rolls.ways[a][d] = attacker[a] * defender[d];
    }
  }
  return rolls;
}

RollCounts sample_rolls(const PreparedBattle& battle, const sim::Plan& plan) {
  const PerRole<int> dice{battle.dice(Role::attacker), battle.dice(Role::defender)};
  const bool few = std::ranges::max(dice.values) <= 3;
  const int totals = few ? 7 : RollCounts::totals;
  const auto play = [&](sim::Range trials, sim::Tally& tally) {
    (few ? throw_three_each : throw_one_by_one)(dice, plan.seed, trials, tally);
  };
  const auto width = [&](const sim::Tally& tally) {
    const Odds so_far = weigh(battle, to_roll_counts(tally, totals));
    double widest = so_far.no_winner.width();
    for (const Role role : both_roles) {
      widest = std::max({widest, so_far.wins[role].width(), so_far.wins_the_day[role].width()});
    }
    return widest;
  };
  return to_roll_counts(sim::run(plan, {.counters = static_cast<std::size_t>(totals * totals),
                                        .block = 1 << 18,
                                        .play = play,
                                        .width = width}),
                        totals);
}

RollCounts one_roll(const PreparedBattle& battle, PerRole<int> rolls) {
  for (const Role role : both_roles) {
    const int dice = battle.dice(role);
    if (rolls[role] < dice || rolls[role] > 3 * dice) {
      throw InputError(fmt::format(
          "rolls: the {} has {}, so its total is {}, not {}",
          role == Role::attacker ? "attacker" : "defender", text::counted(dice, "die", "dice"),
          dice == 0 ? "0" : fmt::format("from {} to {}", dice, 3 * dice), rolls[role]));
    }
    rolls[role] -= dice;
  }
  RollCounts counts{.total = 1};
  counts.ways[rolls[Role::attacker]][rolls[Role::defender]] = 1;
  return counts;
}

Odds weigh(const PreparedBattle& battle, const RollCounts& rolls) {
  PerRole<std::int64_t> wins, days;
  PerRole<Moments> lost, casualties;
  Moments shift;
  each_result(battle, rolls, [&](const Losses& attacker, const Losses& defender, auto ways) {
    for (const Role role : both_roles) {
      const Losses& own = role == Role::attacker ? attacker : defender;
      lost[role].add(own.pieces, ways);
      casualties[role].add(own.casualties, ways);
    }
    const Verdict verdict = judge(battle, attacker, defender);
    if (!verdict.winner) return;
    wins[*verdict.winner] += ways;
    days[*verdict.winner] += verdict.wins_the_day ? ways : 0;
    shift.add(verdict.shift, ways);
  });

  Odds found;
  for (const Role role : both_roles) {
    found.wins[role] = rolls.chance(wins[role]);
    found.wins_the_day[role] = rolls.chance(days[role]);
    found.pieces_lost[role] = lost[role].mean(rolls);
    (battle.side(role) == Side::royalist ? found.cbc : found.crc) = casualties[role].mean(rolls);
  }
  found.no_winner = rolls.chance(rolls.total - wins[Role::attacker] - wins[Role::defender]);
  found.shift = shift.mean(rolls);
  return found;
}

std::vector<WeightedOutcome> outcomes(const PreparedBattle& battle, const RollCounts& rolls) {
  std::vector<WeightedOutcome> found;
  each_result(battle, rolls, [&](const Losses& attacker, const Losses& defender, auto ways) {
    found.push_back({{{attacker, defender}, judge(battle, attacker, defender)}, ways});
  });
  std::stable_sort(found.begin(), found.end(), [](auto& a, auto& b) { return a.ways > b.ways; });
  return found;
}

}  // namespace coinsim::liberty

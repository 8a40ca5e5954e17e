#include "coinsim/rebellion1775/chain.h"

#include <span>
#include <utility>

#include "coinsim/chance/exact.h"
#include "coinsim/error.h"
#include "coinsim/rebellion1775/volley.h"

namespace coinsim::rebellion1775 {
namespace {

// Two losses closer in value than this are a tie, which rounding must not settle.
constexpr double tie_margin = 1e-13;

int most_hits_in(const Armies& armies, const Dice& dice) {
  int most = 0;
  for (const Side side : sides) {
    most = std::max(most, units_in(dice_rolled(armies[side], dice[side])));
  }
  return most;
}

}  // namespace

bool fits_exactly(const Battle& battle) { return Chain::fits(battle); }

BattleOdds exact_odds(const Battle& battle) { return Chain(battle).odds(); }

bool Chain::fits(const Battle& battle) {
  check(battle);
  const Armies armies = after_natives_cancel(battle.armies);
  const Turns turns(battle);
  double rolls = turns.count();
  for (const Army& army : armies) {
    for (const int count : army) rolls *= count + 1;
  }
  if (rolls * (most_hits_in(armies, battle.dice) + 1) > most_states) return false;

  double steps = 0;
  for (int turn = turns.first_repeated(); turn < turns.count(); ++turn) {
    const Side side = turns.roller(turn);
    const Volley fullest = volley(armies[side], battle.dice[side], turns.retreating(turn));
    steps += rolls / 2 * static_cast<double>(fullest.results.size());
  }
  return steps <= most_steps;
}

Chain::Chain(const Battle& battle, Yield yield)
    : battle_(battle),
      start_(after_natives_cancel(battle.armies)),
      turns_(battle),
      depth_(most_hits_in(start_, battle.dice) + 1),
      width_(State{turns_.count()} * depth_) {
  if (!fits(battle)) throw InputError("the battle has too many units to solve exactly");
  State states = width_;
  for (const Side side : sides) {
    for (const Kind kind : kinds) {
      stride_[side][kind] = states;
      states *= start_[side][kind] + 1;
    }
  }
  rolls_.resize(turns_.count());
  loss_.resize(states);
  value_.resize(states);
  sweep_up();
  if (yield == Yield::odds) sweep_down();
}

void Chain::sweep_up() {
  for (State position = 0; position < std::ssize(value_); position += width_) {
    const Armies armies = armies_at(position);
    if (contested(armies)) {
      choose_losses(position, armies);
      value_rolls(position, armies);
    } else {
      value_ending(position, armies);
    }
  }
}

void Chain::sweep_down() {
  visits_ = std::move(value_);  // The values have served, and their memory is most of the cost.
  std::ranges::fill(visits_, 0.0);
  visits_[position_of(start_)] = 1;
  for (auto& side : odds_.side) side.mean_fled = native_pairs(battle_.armies);
  for (State position = position_of(start_); position >= 0; position -= width_) {
    const auto here = std::span(visits_).subspan(position, width_);
    const double chance = std::accumulate(here.begin(), here.end(), 0.0);
    if (chance == 0) continue;
    const Armies armies = armies_at(position);
    if (contested(armies)) {
      carry_rolls(position, armies);
      carry_losses(position);
    } else {
      carry_ending(armies, chance);
    }
  }
  for (const Side side : sides) {
    const double otherwise = odds_.side[enemy_of(side)].p_wins + odds_.p_no_winner;
    odds_.side[side].p_wins = chance::settled(odds_.side[side].p_wins, otherwise);
  }
}

Kind Chain::loss(const Armies& armies, int turn, int hits) const {
  return loss_[at(position_of(armies), turn, hits)];
}

Chain::State Chain::position_of(const Armies& armies) const {
  State position = 0;
  for (const Side side : sides) {
    for (const Kind kind : kinds) position += armies[side][kind] * stride_[side][kind];
  }
  return position;
}

Armies Chain::armies_at(State position) const {
  Armies armies{};
  auto rest = static_cast<int>(position / width_);
  for (const Side side : sides) {
    for (const Kind kind : kinds) {
      armies[side][kind] = rest % (start_[side][kind] + 1);
      rest /= start_[side][kind] + 1;
    }
  }
  return armies;
}

const Chain::Roll& Chain::roll_of(const Armies& armies, int turn) {
  const Side side = turns_.roller(turn);
  const auto [entry, is_new] =
      rolls_[turn].try_emplace(dice_rolled(armies[side], battle_.dice[side]));
  Roll& roll = entry->second;
  if (is_new) {
    const Volley rolled = volley(armies[side], battle_.dice[side], turns_.retreating(turn));
    roll = {{}, rolled.p_nothing, rolled.mean_fled, rolled.mean_retreated};
    for (const Volley::Result& result : rolled.results) {
      Armies leaving{};
      leaving[side] = result.leaving;
      roll.steps.push_back(
          {at(-position_of(leaving), turns_.after(turn), result.hits), result.chance});
    }
  }
  return roll;
}

// The best way to take several hits is the best first loss, then the best way to take the rest.
void Chain::choose_losses(State position, const Armies& armies) {
  for (int turn = 0; turn < turns_.count(); ++turn) {
    const Side side = turns_.roller(turn);
    const Losses losses = battle_.tactics[side].losses;
    const Kind first = first_to_fall(armies[side], losses);
    const auto order = loss_order(losses);
    const double sign = side == battle_.attacker ? 1 : -1;
    for (int hits = 1; hits < depth_; ++hits) {
      const State state = at(position, turn, hits);
      const auto without = [&](Kind kind) { return value_[state - 1 - stride_[side][kind]]; };
      Kind choice = first;
      for (const Kind kind : order) {
        const bool may_choose = losses == Losses::best && armies[side][kind] > 0;
        if (may_choose && sign * (without(kind) - without(choice)) > tie_margin) choice = kind;
      }
      loss_[state] = choice;
      value_[state] = without(choice);
    }
  }
}

void Chain::value_rolls(State position, const Armies& armies) {
  const auto value = [&](int turn) -> double& { return value_[at(position, turn)]; };
  // Sets a turn's value but for the roll that does nothing, and returns that roll's chance.
  const auto value_steps = [&](int turn) {
    const Roll& roll = roll_of(armies, turn);
    double sum = 0;
    for (const Step& step : roll.steps) sum += step.chance * value_[position + step.offset];
    value(turn) = sum;
    return roll.p_nothing;
  };

  const int loop = turns_.first_repeated();
  if (!turns_.deadlocked(armies)) {
    const double there = value_steps(loop);
    const double back = value_steps(loop + 1);
    value(loop) = (value(loop) + there * value(loop + 1)) / (1 - there * back);
    value(loop + 1) += back * value(loop);
  }
  for (int turn = loop - 1; turn >= 0; --turn) {
    const double onward = value_steps(turn);
    value(turn) += onward * value(turn + 1);
  }
}

void Chain::value_ending(State position, const Armies& armies) {
  if (const auto side = winner(armies, battle_.prize)) {
    std::fill_n(value_.begin() + position, width_, *side == battle_.attacker ? 1 : -1);
  }
}

void Chain::carry_rolls(State position, const Armies& armies) {
  const auto visits = [&](int turn) -> double& { return visits_[at(position, turn)]; };
  const auto carry_steps = [&](int turn, const Roll& roll) {
    const double times = visits(turn);
    for (const Step& step : roll.steps) visits_[position + step.offset] += times * step.chance;
    auto& side = odds_.side[turns_.roller(turn)];
    side.mean_fled += times * roll.mean_fled;
    side.mean_retreated += times * roll.mean_retreated;
    if (Turns::opens_round(turn)) odds_.mean_rounds += times;
  };

  const int loop = turns_.first_repeated();
  for (int turn = 0; turn < loop; ++turn) {
    const Roll& roll = roll_of(armies, turn);
    carry_steps(turn, roll);
    visits(turn + 1) += visits(turn) * roll.p_nothing;
  }
  if (turns_.deadlocked(armies)) {
    carry_ending(armies, visits(loop) + visits(loop + 1));
    return;
  }
  const Roll& there = roll_of(armies, loop);
  const Roll& back = roll_of(armies, loop + 1);
  visits(loop) =
      (visits(loop) + back.p_nothing * visits(loop + 1)) / (1 - there.p_nothing * back.p_nothing);
  visits(loop + 1) += there.p_nothing * visits(loop);
  carry_steps(loop, there);
  carry_steps(loop + 1, back);
}

void Chain::carry_losses(State position) {
  for (int turn = 0; turn < turns_.count(); ++turn) {
    const Side side = turns_.roller(turn);
    for (int hits = 1; hits < depth_; ++hits) {
      const State state = at(position, turn, hits);
      visits_[state - 1 - stride_[side][loss_[state]]] += visits_[state];
      odds_.side[side].mean_killed += visits_[state];
    }
  }
}

void Chain::carry_ending(const Armies& armies, double chance) {
  if (const auto side = winner(armies, battle_.prize)) {
    odds_.side[*side].p_wins += chance;
    odds_.side[*side].survivors[units_in(armies[*side])] += chance;
  } else {
    odds_.p_no_winner += chance;
  }
}

}  // namespace coinsim::rebellion1775

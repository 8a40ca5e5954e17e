#include "coinsim/falling_sky/rules/board/losses.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace coinsim::falling_sky {
namespace {

// Choices this close are equal, and go by the non-players' order.
constexpr double rounding = 1e-9;

void add(Spread& spread, const Ranks& ranks, double chance) {
  if (chance == 0) return;
  const auto same = std::ranges::find(spread, ranks, &Survivors::ranks);
  same == spread.end() ? spread.push_back({ranks, chance}) : void(same->chance += chance);
}

Ranks without(Ranks ranks, Rank rank) { return --ranks[rank], ranks; }

}  // namespace

double Values::of(const Lost& lost) const {
  return leader * lost.leader + legion * lost.legions + auxilia * lost.auxilia +
         warband * lost.warbands + ally * lost.allies + citadel * lost.citadels + fort * lost.forts;
}

Ranks ranks_of(const Army& army) {
  const auto small = [](int count) { return static_cast<std::int8_t>(count); };
  return {0,
          small(army.auxilia + army.warbands),
          small(army.legions),
          small(army.leader != Leader::none),
          small(army.allies),
          small(army.citadels + army.forts)};
}

Lost lost_between(const Army& army, const Ranks& before, const Ranks& after) {
  const auto gone = [&](Rank rank) { return before[rank] - after[rank]; };
  const bool roman = army.faction == Faction::romans;
  const int light = gone(Rank::light) + gone(Rank::elite);
  return {gone(Rank::leader),
          gone(Rank::legion),
          roman ? light : 0,
          roman ? 0 : light,
          gone(Rank::ally),
          roman ? 0 : gone(Rank::stronghold),
          roman ? gone(Rank::stronghold) : 0};
}

EnumSet<Rank> loss_choices(const Ranks& ranks, LossRules::Order order) {
  EnumSet<Rank> present;
  for (const Rank rank : all_ranks) present |= ranks[rank] > 0 ? rank : EnumSet<Rank>{};
  const EnumSet<Rank> first = order == LossRules::Order::free          ? present
                              : order == LossRules::Order::fixed_first ? present & fixed_ranks
                                                                       : present - fixed_ranks;
  return first ? first : present;
}

// 8.4.1 has Allies and strongholds go before Legions and Leaders, wherever they may.
Rank non_players_choice(EnumSet<Rank> open) {
  const EnumSet<Rank> lesser = open - Rank::legion - Rank::leader;
  return (lesser ? lesser : open).front();
}

int falls_on(Rank rank, const LossRules& rules) {
  if (!rules.rolls || rank == Rank::light || rank == Rank::ally) return 6;
  return rank == Rank::stronghold ? rules.stronghold_falls_on : 3;
}

// Where the order is forced, one group of pieces changes only while the other is whole or gone. So
// their counts are laid end to end, and not multiplied.
std::size_t LossTaker::place_of(const Ranks& ranks) const {
  std::array<std::size_t, 2> place{};  // among the mobile pieces, and the fixed
  std::array<std::size_t, 2> size{1, 1};
  for (const Rank rank : all_ranks) {
    const bool fixed = fixed_ranks.has(rank);
    place[fixed] += size[fixed] * (start_[rank] - ranks[rank]);
    size[fixed] *= start_[rank] + 1;
  }
  return rules_.order == LossRules::Order::free ? place[0] + size[0] * place[1]
                                                : place[0] + place[1];
}

// Expectimax, with each state worked out once. The owner sees each roll before it assigns the next
// Loss, so the best choice is the piece whose mean cost is least, given best choices after it.
double LossTaker::least_cost(const Ranks& ranks, int losses) {
  const EnumSet<Rank> open = choices(ranks);
  if (!open) losses = 0;
  if (std::ssize(known_) <= losses) known_.resize(losses + 1);
  if (known_[losses].empty()) {
    known_[losses].assign(place_of({}) + 1, std::numeric_limits<double>::quiet_NaN());
  }
  const std::size_t place = place_of(ranks);
  if (!std::isnan(known_[losses][place])) return known_[losses][place];
  double least = losses == 0 ? cost_(ranks) : std::numeric_limits<double>::infinity();
  for (const Rank rank : losses == 0 ? EnumSet<Rank>{} : open) {
    least = std::min(least, cost_of_choice(ranks, rank, losses));
  }
  return known_[losses][place] = least;
}

double LossTaker::cost_of_choice(Ranks ranks, Rank rank, int losses) {
  const double removed = p_removed(rank);
  return removed * least_cost(without(ranks, rank), losses - 1) +
         (removed < 1 ? (1 - removed) * least_cost(ranks, losses - 1) : 0);
}

Rank LossTaker::choice(const Ranks& ranks, int losses) {
  const EnumSet<Rank> open = choices(ranks);
  if (!cost_) return non_players_choice(open);
  const double least = least_cost(ranks, losses);
  for (const Rank rank : open) {
    if (cost_of_choice(ranks, rank, losses) <= least + rounding) return rank;
  }
  return open.front();
}

Spread LossTaker::after(int losses) {
  Spread now{{start_, 1}};
  for (Spread next; losses > 0; --losses, now.swap(next)) {
    next.clear();
    for (const auto& [ranks, chance] : now) {
      if (ranks == Ranks{}) {
        add(next, ranks, chance);
        continue;
      }
      const Rank rank = choice(ranks, losses);
      add(next, without(ranks, rank), chance * p_removed(rank));
      add(next, ranks, chance * (1 - p_removed(rank)));
    }
  }
  return now;
}

double LossTaker::cost_after(int losses) { return least_cost(start_, losses); }

Ranks at_worst(Ranks ranks, int losses, LossRules::Order order) {
  for (; losses > 0; --losses) {
    if (const EnumSet<Rank> open = loss_choices(ranks, order)) --ranks[non_players_choice(open)];
  }
  return ranks;
}

}  // namespace coinsim::falling_sky

#include "coinsim/rebellion1775/score.h"

#include <fmt/format.h>

#include <utility>

#include "coinsim/chance/exact.h"
#include "coinsim/error.h"
#include "coinsim/rebellion1775/army.h"
#include "coinsim/rebellion1775/battle_rules.h"

namespace coinsim::rebellion1775 {
namespace {

int stockpile(const Position& position, Side side, Kind kind) {
  int left = cubes[side][kind] - position.fled[side][kind];
  for (const Colony& colony : position.colonies) {
    for (const Area& area : colony.areas) left -= area.armies[side][kind];
  }
  return left;
}

bool has_troops(const Area& area) { return area.armies != Armies{}; }

BySide<double> holds_now(const Area& area) {
  BySide<double> holds{};
  if (const auto side = winner(area.armies, Prize::area)) holds[*side] = 1;
  return holds;
}

// A side controls a Colony when it holds every Area that has units, and there is such an Area.
template <class Holds>
BySide<double> control_odds(const Colony& colony, Holds holds) {
  std::optional<BySide<double>> controls;
  for (const Area& area : colony.areas) {
    if (!has_troops(area) && area.independent_natives == 0) continue;
    BySide<double> held = holds(area);
    if (controls) {
      for (const Side side : sides) held[side] *= (*controls)[side];
    }
    controls = held;
  }
  return controls.value_or(BySide<double>{});
}

std::map<BySide<int>, double> with_colony(const std::map<BySide<int>, double>& scores,
                                          const BySide<double>& controls) {
  // What rounding leaves of 1 - p - q must not pass for a score that can happen.
  constexpr double rounding = 1e-12;
  const double p_neither = 1 - controls[Side::british] - controls[Side::americans];
  std::map<BySide<int>, double> after;
  for (const auto& [score, chance] : scores) {
    if (p_neither > rounding) after[score] += chance * p_neither;
    for (const Side side : sides) {
      BySide<int> raised = score;
      ++raised[side];
      if (controls[side] > 0) after[raised] += chance * controls[side];
    }
  }
  return after;
}

}  // namespace

Armies units_in_play(const Position& position) {
  Armies units = position.fled;
  for (const Colony& colony : position.colonies) {
    for (const Area& area : colony.areas) {
      for (const Side side : sides) units[side] = units[side] + area.armies[side];
      units[Side::british][Kind::natives] += area.independent_natives;
    }
  }
  return units;
}

void check(const Position& position) {
  for (const Colony& colony : position.colonies) {
    for (const Area& area : colony.areas) {
      if (area.independent_natives > 0 && has_troops(area)) {
        throw InputError(
            fmt::format("{}.{}: natives that share an Area are allies; write british_natives or "
                        "american_natives",
                        colony.name, area.name));
      }
      if (contested(area.armies) && !position.attacker) {
        throw InputError(fmt::format("attacker: must be british or americans, as both are in {}.{}",
                                     colony.name, area.name));
      }
    }
  }
  for (const Side side : sides) {
    for (const Kind kind : kinds) {
      if (const int left = stockpile(position, side, kind); left < 0) {
        throw InputError(fmt::format("{}: the position has {}, but there can be at most {}",
                                     name(side, kind), cubes[side][kind] - left,
                                     cubes[side][kind]));
      }
    }
  }
}

std::optional<Side> controller(const Colony& colony) {
  const BySide<double> controls = control_odds(colony, holds_now);
  for (const Side side : sides) {
    if (controls[side] > 0) return side;
  }
  return std::nullopt;
}

BySide<int> colonies_controlled(const Position& position) {
  BySide<int> score{};
  for (const Colony& colony : position.colonies) {
    if (const auto side = controller(colony)) ++score[*side];
  }
  return score;
}

int reinforcements(const Position& position, Faction faction) {
  const Side side = side_of(faction);
  const Kind kind = kind_of(faction);
  if (colonies_controlled(position)[side] == 0) return 0;
  return std::min(units_reinforcing, stockpile(position, side, kind)) + position.fled[side][kind];
}

std::optional<Side> leader(const BySide<int>& score) {
  for (const Side side : sides) {
    if (score[side] > score[enemy_of(side)]) return side;
  }
  return std::nullopt;
}

ScoreOdds score_odds(const Position& position, Losses losses, const Dice& dice) {
  check(position);
  ScoreOdds odds{.scores = {{BySide<int>{}, 1.0}}};
  for (const Colony& colony : position.colonies) {
    const auto holds_after_battle = [&](const Area& area) -> BySide<double> {
      if (!position.attacker || !contested(area.armies)) return holds_now(area);
      const Tactics tactics{.losses = losses};
      const Battle battle{*position.attacker, area.armies, {{tactics, tactics}}, dice, Prize::area};
      if (!fits_exactly(battle)) {
        throw InputError(fmt::format("{}.{}: too many units to solve the battle exactly",
                                     colony.name, area.name));
      }
      const BattleOdds fought = exact_odds(battle);
      return {{fought.side[Side::british].p_wins, fought.side[Side::americans].p_wins}};
    };
    odds.p_controls.push_back(control_odds(colony, holds_after_battle));
    odds.scores = with_colony(odds.scores, odds.p_controls.back());
  }
  for (const auto& [score, chance] : odds.scores) {
    const auto side = leader(score);
    (side ? odds.p_wins[*side] : odds.p_tie) += chance;
  }
  BySide<double>& wins = odds.p_wins;
  for (const Side side : sides) {
    wins[side] = chance::settled(wins[side], wins[enemy_of(side)] + odds.p_tie);
  }
  odds.p_tie = chance::settled(odds.p_tie, wins[Side::british] + wins[Side::americans]);
  return odds;
}

}  // namespace coinsim::rebellion1775

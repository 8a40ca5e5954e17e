#include "coinsim/rebellion1775/battle_rules.h"
#include "coinsim/rebellion1775/players/greedy.h"
#include "coinsim/rebellion1775/players/players.h"

namespace coinsim::rebellion1775 {

AreaId QuickPlayer::set_up(const State& state, Faction faction) {
  const Side side = side_of(faction);
  return best_post(board_, state.forces, side, state.forces.occupied(side));
}

void QuickPlayer::play(Turn& turn) { play_greedily(turn, odds_); }

// The worst first, so that units which leave it can join the others.
AreaId QuickPlayer::next_battle(const State& state, Side side, AreaSet battles) {
  return best_area(battles, [&](AreaId area) {
    const Armies armies = state.forces.armies(area);
    return -odds_.attack(side, armies[side], armies[enemy_of(side)]);
  });
}

Kind QuickPlayer::loss(const Army& army) { return first_to_fall(army, Losses::militia_first); }

std::optional<AreaId> QuickPlayer::command(const State& state, const Command& command) {
  constexpr float hopeless = 0.2F;
  const Side side = command.unit.side;
  const Army& enemy = command.armies[enemy_of(side)];
  const Army& own = command.armies[side];
  const auto gain = [&](AreaId exit) { return gain_in(state.forces, side, exit); };
  const AreaSet friendly = state.forces.occupied(side);
  if (units_in(enemy) == 0) {
    // The winners can spare a unit to take ground.
    const AreaSet open = command.exits - friendly;
    if (!open || command.unit.kind == Kind::natives || troops_in(own) < 2) return std::nullopt;
    const AreaId exit = best_area(open, gain);
    return gain(exit) > 2 * unit_worth ? std::optional(exit) : std::nullopt;
  }
  if (odds_.attack(side, own, enemy) > hopeless) return std::nullopt;

  // Natives go only where they will have company.
  const AreaSet exits =
      command.unit.kind == Kind::natives ? command.exits & friendly : command.exits;
  if (!exits) return std::nullopt;
  return best_area(exits,
                   [&](AreaId exit) { return friendly.has(exit) ? unit_worth : gain(exit); });
}

// The winners leave a garrison, and move on only to a gain that they are likely to make.
std::optional<MoveArmy> QuickPlayer::advance(const State& state, Faction faction, AreaId from,
                                             AreaSet reach) {
  constexpr float likely = 0.6F;
  const Side side = side_of(faction);
  const Forces& forces = state.forces;
  const Army winners = forces.army(side, from);
  const Army army = less_a_garrison(winners, kind_of(faction));
  const auto worth = [&](AreaId to) {
    const float p = odds_.attack(side, army, forces.army(enemy_of(side), to));
    return p < likely || forces.occupied(side).has(to) ? 0 : p * gain_in(forces, side, to);
  };
  const AreaId to = best_area(reach, worth);
  if (army == winners || worth(to) <= 0) return std::nullopt;
  return MoveArmy{from, to, army};
}

float QuickPlayer::gain_in(const Forces& forces, Side side, AreaId area) const {
  const Holding now = holding(forces, side, board_.regions[board_.region_of[area]]);
  return holding_gain(forces, side, area, now) + unit_worth * forces.independent_natives(area);
}

}  // namespace coinsim::rebellion1775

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
  Army enemy = command.armies[enemy_of(side)];
  if (command.hits >= units_in(enemy)) return std::nullopt;
  for (int hit = 0; hit < command.hits; ++hit) --enemy[loss(enemy)];
  if (odds_.attack(side, command.armies[side], enemy) > hopeless) return std::nullopt;

  // Natives go only where they will have company.
  const AreaSet friendly = state.forces.occupied(side);
  const AreaSet exits =
      command.unit.kind == Kind::natives ? command.exits & friendly : command.exits;
  if (!exits) return std::nullopt;
  return best_area(exits, [&](AreaId exit) {
    const Holding now = holding(board_, state.forces, side, board_.colony_of[exit]);
    const Holding then{now.own + 1, now.enemy, now.natives};
    return friendly.has(exit) ? unit_worth : then.worth() - now.worth();
  });
}

}  // namespace coinsim::rebellion1775

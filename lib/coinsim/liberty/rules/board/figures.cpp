#include "coinsim/liberty/rules/board/figures.h"
#include <algorithm>
#include <utility>

namespace coinsim::liberty {

Piece assumed_piece(const Battle& battle, Role role) {
  if (battle.side(role) == Side::royalist) return Piece::british_regular;
  return battle.attacker == Faction::french ? Piece::french_regular : Piece::continental;
}

Battle with_figures(Battle battle, BattleFigures figures) {
  using enum Role;
  for (const Role role : both_roles) {
    if (!figures.assumes_pieces(battle, role)) continue;
    const Piece cube = assumed_piece(battle, role);
    battle.pieces[cube] = static_cast<std::int8_t>(std::clamp(*figures.force[role], 1, pool[cube]));
    figures.loss_modifier[enemy_of(role)] = figures.loss_modifier[enemy_of(role)].value_or(0);
  }
  BattleBonus bonus = std::exchange(battle.bonus, {});
  const PreparedBattle printed = prepare(battle);
  const auto beyond = [](std::optional<int> figure, int usual) {
    return figure.value_or(usual) - usual;
  };
  bonus.force += beyond(figures.force[attacker], printed.force[attacker].level());
  bonus.defender_force += beyond(figures.force[defender], printed.force[defender].level());
  bonus.attacker_loss +=
      beyond(figures.loss_modifier[attacker], printed.modifiers[attacker].total());
  bonus.defender_loss +=
      beyond(figures.loss_modifier[defender], printed.modifiers[defender].total());
  battle.bonus = bonus;
  return battle;
}

}  // namespace coinsim::liberty

#include "coinsim/liberty/queries/battle_input.h"

#include "coinsim/error.h"
#include "coinsim/liberty/odds.h"
#include "coinsim/liberty/rules/commands/rules.h"

namespace coinsim::liberty {

void BattleInput::prepare() {
  const auto& attacking = sides[Role::attacker];
  const auto& defending = sides[Role::defender];
  if (position && (attacking || defending)) {
    throw InputError("position: cannot be used with shorthand; change its counts with flags");
  }
  if (position && !space) throw InputError("space: missing; say where the Battle is with --space");
  if (attacking || defending) {
    deploy({{attacking ? *attacking : Shorthand{}, defending ? *defending : Shorthand{}}}, attacker,
           battle);
    attacker = battle.attacker;
  }
  if (!attacker && figures.force[Role::attacker]) attacker = Faction::british;
  if (!attacker) {
    throw InputError(
        "attacker: missing; give --attacker british, patriots or french, or the two "
        R"(sides, as in "6 regulars, 3 tories" "4 continentals, 1 fort")");
  }
  battle.attacker = *attacker;
  if (space) battle.terrain = terrain_of(*space);
  if (!position) {
    battle.rules = rules_from(settings).battle;
    return;
  }
  const State state = edit_position(*position, settings);
  const Battle there = battle_in(state, *space, *attacker);
  // 3.6.1: an ally that cannot pay takes no part, even with pieces that are added later.
  battle.ally_paid = *attacker == Faction::british ||
                     state.resources[ally_of(*attacker)] >= ally_fee(state, *attacker);
  battle.rules = there.rules;
  battle.pieces = there.pieces;
  battle.leaders = there.leaders;
  battle.blockade = there.blockade;
}

std::string BattleInput::fault() const {
  if (figures != BattleFigures{} && std::ranges::count(battle.activates.values, best) > 0) {
    return "attacker_activates, defender_activates: `best` cannot be used with a given Force Level "
           "or modifier";
  }
  Battle plain = battle;
  for (int& count : plain.activates.values) count = std::max(count, 0);
  if (figures.force[Role::attacker] || figures.force[Role::defender]) {
    plain.pieces = with_figures(plain, figures).pieces;
  }
  return why_impossible(plain);
}

Battle BattleInput::chosen() const {
  const PerRole<bool> chooses{battle.activates[Role::attacker] == best,
                              battle.activates[Role::defender] == best};
  if (figures == BattleFigures{}) return with_best_activation(battle, chooses);
  return with_figures(battle, figures);
}

}  // namespace coinsim::liberty

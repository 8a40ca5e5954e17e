#include "coinsim/liberty/battle.h"

namespace coinsim::liberty {
namespace {

using enum Piece;

// One side's pieces and Leaders as far as they take part (3.6.1), in terms that fit both sides.
struct Army {
  int regulars = 0;
  int other_cubes = 0;  // Tories or Continentals
  int active = 0;       // Militia or War Parties
  int hidden = 0;
  int forts = 0;
  LeaderSet leaders;
};

bool patriots_take_part(const Battle& battle) {
  return battle.attacker != Faction::french || battle.ally_paid;
}

int common_cause_used(const Battle& battle) {
  if (battle.attacker != Faction::british) return 0;
  return std::clamp(battle.common_cause, 0,
                    battle.pieces[active_war_party] + battle.pieces[underground_war_party]);
}

// Common Cause takes Active War Parties first.
int flipped_by_common_cause(const Battle& battle) {
  return std::max(0, common_cause_used(battle) - battle.pieces[active_war_party]);
}

Army royalists(const Battle& battle, const Pieces& pieces, int common_cause) {
  Army army{pieces[british_regular],
            pieces[tory] + common_cause,
            pieces[active_war_party] - common_cause,
            pieces[underground_war_party],
            pieces[british_fort],
            battle.leaders & leaders_of(Faction::british)};
  if (battle.attacker != Faction::british || pieces[active_war_party] + army.hidden > 0) {
    army.leaders |= battle.leaders & leaders_of(Faction::indians);
  }
  return army;
}

Army rebellion(const Battle& battle, const Pieces& pieces) {
  Army army;
  if (patriots_take_part(battle)) {
    army = {0,
            pieces[continental],
            pieces[active_militia],
            pieces[underground_militia],
            pieces[patriot_fort],
            battle.leaders & leaders_of(Faction::patriots)};
  }
  if (battle.attacker != Faction::patriots || battle.ally_paid) {
    army.regulars = pieces[french_regular];
    army.leaders |= battle.leaders & leaders_of(Faction::french);
  }
  return army;
}

// 3.6.3: Tories, or an ally's cubes, attack only alongside one of the faction's own.
Force attack_force(const Battle& battle, const Army& army) {
  return {.cubes = battle.attacker == Faction::patriots ? army.other_cubes : army.regulars,
          .capped_cubes = std::min(army.regulars, army.other_cubes),
          .half_active = army.active / 2,
          .bonus = battle.bonus.force};
}

Force defence_force(const Battle& battle, const Army& army) {
  return {.cubes = army.regulars + army.other_cubes,
          .forts = army.forts,
          .half_active = army.active / 2,
          .bonus = battle.bonus.defender_force};
}

// What 3.6.5 and 3.6.6 have in common.
Modifiers facing(const Army& enemy, bool enemy_blockaded, const BattleRules& rules) {
  const bool half_regulars = enemy.regulars > 0 && enemy.regulars >= enemy.other_cubes;
  return {.enemy_regulars = half_regulars ? rules.regulars_modifier : 0,
          .enemy_underground = enemy.hidden > 0 ? rules.underground_modifier : 0,
          .enemy_leader = enemy.leaders ? rules.leader_modifier : 0,
          .blockade = enemy_blockaded ? -rules.blockade_modifier : 0};
}

// Takes pieces off one side until their value meets its Loss Level.
class Removal {
 public:
  Removal(const PreparedBattle& battle, int loss_level)
      : pieces_(battle.pieces), rules_(battle.rules), owed_(loss_level) {}

  bool one(Piece piece) {
    if (owed_ <= 0 || lost.removed[piece] == pieces_[piece]) return false;
    owed_ -= rules_.losses_absorbed(piece);
    ++lost.removed[piece];
    ++lost.pieces;
    lost.casualties += int{(cubes | forts).has(piece)};
    return true;
  }
  void all(Piece piece) {
    while (one(piece)) {
    }
  }

  Losses lost;

 private:
  const Pieces& pieces_;
  const BattleRules& rules_;
  int owed_;
};

}  // namespace

Battle battle_in(const State& state, Space space, Faction attacker) {
  return {.attacker = attacker,
          .pieces = state.in(space),
          .leaders = state.leaders_in(space),
          .terrain = terrain_of(space),
          .blockade = state.squadrons[space] > 0,
          .rules = state.rules.battle};
}

int can_activate(const Battle& battle, Role role) {
  if (battle.side(role) == Side::royalist) {
    return battle.pieces[underground_war_party] - flipped_by_common_cause(battle);
  }
  return patriots_take_part(battle) ? battle.pieces[underground_militia] : 0;
}

PreparedBattle prepare(const Battle& battle) {
  Pieces pieces = battle.pieces;
  const auto activate = [&](Piece piece, int number) {
    pieces[piece] -= number;
    pieces[as_active(piece)] += number;
  };
  activate(underground_war_party, flipped_by_common_cause(battle));
  for (const Role role : both_roles) {
    activate(underground_of(battle.side(role)),
             std::clamp(battle.activates[role], 0, can_activate(battle, role)));
  }

  const int common_cause = common_cause_used(battle);
  const bool british_attack = battle.attacker == Faction::british;
  const Army crown = royalists(battle, pieces, common_cause);
  const Army rebels = rebellion(battle, pieces);
  const Army& attack = british_attack ? crown : rebels;
  const Army& defence = british_attack ? rebels : crown;
  const bool blockade = battle.blockade &&
                        (battle.terrain == Terrain::city || battle.terrain == Terrain::west_indies);

  const BattleRules& rules = battle.rules;
  Modifiers to_defender = facing(attack, blockade && british_attack, rules);
  if (attack.leaders.has(Leader::lauzun) && attack.regulars > 0) {
    to_defender.lauzun = +rules.lauzun_modifier;
  }
  to_defender.forts = -defence.forts * rules.fort_modifier;
  if (battle.terrain == Terrain::reserve && !british_attack && pieces.count(indian_pieces) > 0) {
    to_defender.indians_in_reserve = -rules.reserve_modifier;
  }
  if (defence.leaders.has(Leader::washington)) to_defender.washington = -rules.washington_modifier;
  to_defender.bonus = battle.bonus.defender_loss;

  Modifiers to_attacker = facing(defence, blockade && !british_attack, rules);
  to_attacker.forts = defence.forts * rules.fort_modifier;
  to_attacker.bonus = battle.bonus.attacker_loss;

  return {.attacking_side = side_of(battle.attacker),
          .pieces = pieces,
          .common_cause = common_cause,
          .can_win_the_day = battle.terrain != Terrain::west_indies,
          .washington_doubles = rebels.leaders.has(Leader::washington),
          .force = {attack_force(battle, attack), defence_force(battle, defence)},
          .modifiers = {to_attacker, to_defender},
          .rules = rules};
}

Losses losses(const PreparedBattle& battle, Role role, int enemy_roll) {
  const Pieces& pieces = battle.pieces;
  Removal remove(battle, enemy_roll + battle.modifiers[role].total());
  int exposed = 0;
  if (battle.side(role) == Side::royalist) {
    for (int before = -1; before != remove.lost.pieces;) {
      before = remove.lost.pieces;
      remove.one(british_regular);
      // War Parties in Common Cause fall in the Tories' turn, and before them.
      remove.one(remove.lost.removed[active_war_party] < battle.common_cause ? active_war_party
                                                                             : tory);
    }
    remove.all(active_war_party);
    if (role == Role::defender) {
      remove.all(village);
      remove.all(british_fort);
    }
    exposed = pieces.count(royalist_pieces - underground);
  } else {
    for (int before = -1; before != remove.lost.pieces;) {
      before = remove.lost.pieces;
      remove.one(french_regular);
      remove.one(continental);
      remove.one(active_militia);
    }
    if (role == Role::defender) remove.all(patriot_fort);
    exposed = pieces.count(rebellion_pieces - underground);
  }
  remove.lost.eliminated = remove.lost.pieces == exposed;
  return remove.lost;
}

Outcome resolve(const PreparedBattle& battle, int attacker_roll, int defender_roll) {
  const Losses attacker = losses(battle, Role::attacker, defender_roll);
  const Losses defender = losses(battle, Role::defender, attacker_roll);
  return {{attacker, defender}, judge(battle, attacker, defender)};
}

}  // namespace coinsim::liberty

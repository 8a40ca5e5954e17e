#include "coinsim/falling_sky/rules/board/strength.h"

namespace coinsim::falling_sky {
namespace {

constexpr std::int8_t elite_warbands = 4;  // the first edition's card 30 has 2

const Army& army_of(const Battle& battle, Role role) {
  return role == Role::attacker ? battle.attacker : battle.defender;
}

bool has_legio_x(const Battle& battle, const Ranks& ranks) {
  return battle.capabilities.unshaded(15) && ranks[Rank::legion] > 0 && ranks[Rank::leader] > 0;
}

}  // namespace

Ranks ranks_in(const Battle& battle, Role role) {
  const Army& army = army_of(battle, role);
  Ranks ranks = ranks_of(army);
  if (battle.provincia && army.faction == Faction::romans) ranks[Rank::stronghold] = 0;
  if (battle.capabilities.shaded(30) && army.faction == Faction::arverni &&
      army.leader != Leader::none) {
    ranks[Rank::light] -= ranks[Rank::elite] = std::min(elite_warbands, ranks[Rank::light]);
  }
  return ranks;
}

bool holds_shaded(const Battle& battle, int card, Faction faction) {
  const Faction first =
      is_gallic(battle.attacker.faction) ? battle.attacker.faction : battle.defender.faction;
  return battle.capabilities.shaded(card) && is_gallic(faction) &&
         battle.holder.value_or(first) == faction;
}

bool bars_horse(const Battle& battle) {
  return (battle.defender.citadels + battle.defender.forts > 0 || battle.event.as_if_fort) &&
         !battle.event.ignores_stronghold;
}

Strength strength_of(const Battle& battle, Role role, const Ranks& own, const Ranks& enemy,
                     bool retreats) {
  const series::Capabilities& cards = battle.capabilities;
  const Army& army = army_of(battle, role);
  const bool attacks = role == Role::attacker;
  const Leader leader = attacks && own[Rank::leader] > 0 ? army.leader : Leader::none;
  const int doubled_legions = leader != Leader::caesar ? 0
                              : cards.shaded(15)       ? std::min<int>(1, own[Rank::legion])
                                                       : own[Rank::legion];
  const bool light_is_whole =
      leader == Leader::ambiorix || (army.faction == Faction::romans && cards.unshaded(59));
  const Army& defender = battle.defender;
  const bool ballistae = cards.unshaded(10) && battle.besiege != Besiege::none;
  const bool is_walled =
      defender.forts > 0 || battle.event.as_if_fort || (defender.citadels > 0 && !ballistae);
  return {.legions = 2 * (own[Rank::legion] + doubled_legions),
          .light = own[Rank::light] * (light_is_whole ? 2 : 1) *
                   (attacks && battle.event.auxilia_doubled ? 2 : 1),
          .elite = 2 * own[Rank::elite],
          .leader = 2 * own[Rank::leader],
          .archers = attacks && army.faction == Faction::arverni && cards.unshaded(27) ? -2 : 0,
          .doubled = holds_shaded(battle, 59, army.faction) && !bars_horse(battle),
          .halved = attacks && (retreats || (is_walled && !battle.event.ignores_stronghold)),
          .legio_x = 2 * int{has_legio_x(battle, own)} - int{has_legio_x(battle, enemy)},
          .extra = attacks ? battle.event.extra_losses : 0};
}

int slingers_losses(const Battle& battle) {
  const series::Capabilities& cards = battle.capabilities;
  if (!cards.unshaded(13) || battle.attacker.faction == Faction::romans) return 0;
  return (battle.defender.auxilia + battle.slingers) / (cards.unshaded(59) ? 1 : 2);
}

int archers_losses(const Battle& battle, Role role, const Ranks& own) {
  return int{battle.capabilities.shaded(27) && army_of(battle, role).faction == Faction::arverni &&
             own[Rank::light] + own[Rank::elite] >= 6};
}

int caesar_needs(const Battle& battle) {
  return battle.attacker.faction == Faction::belgae ? 5 : 4;
}

double p_fights_back(const Battle& battle) {
  if (!battle.ambush) return 1;
  return battle.defender.leader == Leader::caesar ? (7 - caesar_needs(battle)) / 6.0 : 0;
}

int stronghold_falls_on(const Battle& battle, Faction faction) {
  return faction == Faction::romans && battle.capabilities.unshaded(10) ? 2 : 3;
}

bool may_retreat(const Battle& battle, const Ranks& defenders) {
  return !battle.ambush && battle.defender.faction != Faction::germans &&
         count_of(defenders) > defenders[Rank::ally] + defenders[Rank::stronghold];
}

// With nowhere to go, only a Leader and Hidden Warbands stay, and only against the Romans. Those
// that are Revealed took the first Losses (8.4.1).
Ranks after_retreat(const Battle& battle, Ranks left) {
  if (battle.has_refuge) return left;
  const bool may_stay = battle.attacker.faction == Faction::romans;
  const int staying =
      may_stay ? std::min(battle.defender.hidden, left[Rank::light] + left[Rank::elite]) : 0;
  return {0,
          static_cast<std::int8_t>(staying),
          0,
          may_stay ? left[Rank::leader] : std::int8_t{0},
          left[Rank::ally],
          left[Rank::stronghold]};
}

// 8.4.3, with every roll taken to be a removal.
bool non_player_retreats(const Battle& battle, const Ranks& attackers, const Ranks& defenders) {
  // 8.4.3 spares Legions their rolls, and a Retreat to nowhere would remove them all.
  if (!battle.has_refuge && defenders[Rank::legion] > 0) return false;
  const int in_place = strength_of(battle, Role::attacker, attackers, defenders).losses();
  const int in_retreat = strength_of(battle, Role::attacker, attackers, defenders, true).losses();
  const Ranks stood = at_worst(defenders, in_place);
  const Ranks fled = at_worst(defenders, in_retreat, LossRules::Order::fixed_first);
  const bool keeps_a_fort = battle.provincia && battle.defender.forts > 0;
  if (stood == Ranks{} && !keeps_a_fort && after_retreat(battle, fled) != Ranks{}) return true;
  const auto shield = defenders[Rank::light];
  const int rolls_in_retreat =
      std::max(0, in_retreat - shield - defenders[Rank::ally] - defenders[Rank::stronghold]);
  if (defenders[Rank::legion] > 0 && rolls_in_retreat < in_place - shield) return true;
  return battle.defender.citadels + battle.defender.forts == 0 &&
         count_of(after_retreat(battle, fled)) == count_of(fled) &&
         2 * strength_of(battle, Role::defender, stood, attackers).losses() < in_place;
}

}  // namespace coinsim::falling_sky

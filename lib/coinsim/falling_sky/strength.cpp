#include "coinsim/falling_sky/strength.h"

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
  return {
      .legions = 2 * (own[Rank::legion] + doubled_legions),
      .light = own[Rank::light] * (light_is_whole ? 2 : 1),
      .elite = 2 * own[Rank::elite],
      .leader = 2 * own[Rank::leader],
      .archers = attacks && army.faction == Faction::arverni && cards.unshaded(27) ? -2 : 0,
      .doubled = holds_shaded(battle, 59, army.faction) && defender.citadels + defender.forts == 0,
      .halved =
          attacks && (retreats || defender.forts > 0 || (defender.citadels > 0 && !ballistae)),
      .legio_x = 2 * int{has_legio_x(battle, own)} - int{has_legio_x(battle, enemy)}};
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

double p_fights_back(const Battle& battle) {
  if (!battle.ambush) return 1;
  if (battle.defender.leader != Leader::caesar) return 0;
  return battle.attacker.faction == Faction::belgae ? 2.0 / 6 : 3.0 / 6;
}

}  // namespace coinsim::falling_sky

// What the box and the rules allow a Battle to be.
#include <fmt/format.h>

#include <array>

#include "coinsim/base/enum_set.h"
#include "coinsim/falling_sky/battle.h"

namespace coinsim::falling_sky {
namespace {

// 1.4, 1.4.2
Army most_in_a_region(Faction faction) {
  const Forces pool = force_pool[faction];
  const bool roman = faction == Faction::romans;
  return {faction,
          first_leaders[faction],
          pool[Kind::legion],
          roman ? pool.light() : 0,
          roman ? 0 : pool.light(),
          3,
          std::min(1, pool[Kind::citadel]),
          std::min(1, pool[Kind::fort])};
}

std::string why_impossible(const Army& army, const char* role) {
  const Army most = most_in_a_region(army.faction);
  if (army.leader != Leader::none && army.leader != most.leader &&
      (army.leader != Leader::successor || most.leader == Leader::none)) {
    return fmt::format("{}_leader: the {} have no {} (1.4)", role, name(army.faction),
                       name(army.leader));
  }
  for (const auto& [kind, count] : {std::pair("legions", &Army::legions),
                                    {"auxilia", &Army::auxilia},
                                    {"warbands", &Army::warbands},
                                    {"allies", &Army::allies},
                                    {"citadels", &Army::citadels},
                                    {"forts", &Army::forts}}) {
    if (army.*count < 0 || army.*count > most.*count) {
      return fmt::format("{}_{}: the {} can have {} in a Region, and not {} (1.4)", role, kind,
                         name(army.faction), most.*count, army.*count);
    }
  }
  if (army.hidden < 0 || army.hidden > army.auxilia + army.warbands) {
    return fmt::format("{}_hidden: only its {} Warbands or Auxilia can be Hidden (1.4.3)", role,
                       army.auxilia + army.warbands);
  }
  return army.pieces() == 0 ? fmt::format("{}: it has no pieces in the Region (3.2.4)", role) : "";
}

}  // namespace

std::span<const series::LastingCard> battle_cards() {
  using Halves = series::LastingCard::Halves;
  static constexpr series::LastingCard cards[]{{10, "Ballistae"},
                                               {13, "Balearic Slingers", Halves::unshaded},
                                               {15, "Legio X"},
                                               {27, "Massed Gallic Archers"},
                                               {30, "Vercingetorix's Elite", Halves::shaded},
                                               {59, "Germanic Horse"}};
  return cards;
}

std::string why_impossible(const Battle& battle) {
  const Army& attacker = battle.attacker;
  const Army& defender = battle.defender;
  for (const auto& [army, role] : {std::pair(attacker, "attacker"), {defender, "defender"}}) {
    if (std::string why = why_impossible(army, role); !why.empty()) return why;
  }
  const bool roman_attack = attacker.faction == Faction::romans;
  const bool has_romans = roman_attack || defender.faction == Faction::romans;
  const std::pair<bool, const char*> rules[]{
      {attacker.faction == defender.faction, "defender: a faction cannot Battle itself (3.2.4)"},
      {attacker.citadels + defender.citadels > 1,
       "defender_citadels: a Region has one City at most (1.4.2)"},
      {attacker.allies + attacker.citadels + defender.allies + defender.citadels > 3,
       "defender_allies: a Region has 3 Tribes at most, for Allies and Citadels together (1.4.2)"},
      {battle.provincia && has_romans && attacker.forts + defender.forts == 0,
       "provincia: its Fort is always there (1.4.2)"},
      {battle.ambush && roman_attack, "ambush: the Romans cannot Ambush (4.2)"},
      {!battle.ambush && attacker.faction == Faction::germans,
       "ambush: the Germans Battle only by Ambush (3.4.4)"},
      {battle.ambush && attacker.hidden <= defender.hidden,
       "ambush: the Attacker needs more Hidden pieces than the Defender (4.3.3)"},
      {battle.besiege != Besiege::none && attacker.legions == 0,
       "besiege: it needs an attacking Legion (4.2.3)"},
      {battle.besiege == Besiege::citadel && defender.citadels == 0,
       "besiege: the Defender has no Citadel (4.2.3)"},
      {battle.besiege == Besiege::ally && defender.allies == 0,
       "besiege: the Defender has no Ally (4.2.3)"},
      {battle.retreat == Retreat::yes && battle.ambush,
       "retreat: there is no Retreat from an Ambush (4.3.3)"},
      {battle.retreat == Retreat::yes && defender.faction == Faction::germans,
       "retreat: the Germans never Retreat (3.2.4)"},
      {battle.retreat == Retreat::yes && defender.mobile() == 0,
       "retreat: the Defender has no piece that can move (3.2.4)"},
      {battle.holder && !is_gallic(*battle.holder),
       "holder: only a Gallic faction can hold a shaded card 10 or 59 (5.3)"},
      {battle.slingers < 0 || battle.slingers > 20 || (battle.slingers > 0 && has_romans),
       "slingers: these are the Auxilia of Romans who are not in the Battle (card 13)"}};
  for (const auto& [breaks, why] : rules) {
    if (breaks) return why;
  }
  return {};
}

}  // namespace coinsim::falling_sky

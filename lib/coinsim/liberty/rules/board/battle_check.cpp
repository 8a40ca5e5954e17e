// Whether the game could have a Battle that a user has stated.
#include <fmt/format.h>

#include "coinsim/liberty/names.h"
#include "coinsim/liberty/odds.h"
#include "coinsim/liberty/rules/board/number_rules.h"

namespace coinsim::liberty {
namespace {

std::string why_rules_impossible(const Battle& battle) {
  for (const auto& [key, value, least, most] : battle_rules) {
    if (battle.rules.*value >= least && battle.rules.*value <= most) continue;
    return fmt::format("rules.battle.{}: it runs from {} to {}", key, least, most);
  }
  return {};
}

// 1.4
std::string why_pieces_impossible(const Battle& battle) {
  const Pieces& pieces = battle.pieces;
  for (const Piece piece : pieces.kinds()) {
    if (pieces[piece] < 0) return fmt::format("{}: cannot be negative", name(piece));
    const int count = pieces[piece] + (underground.has(piece) ? pieces[as_active(piece)] : 0);
    if (count > pool[piece]) {
      return fmt::format("{}: the game has {}{}, not {}", name(piece), pool[piece],
                         underground.has(piece) ? ", Active and Underground together" : "", count);
    }
    if (allowed_in(battle.terrain).has(piece)) continue;
    return fmt::format("{}: {} (1.4.2)", name(piece),
                       battle.terrain == Terrain::city
                           ? "no Indian piece enters a City"
                           : "the West Indies holds only Regulars and British Forts");
  }
  if (const int count = pieces.count(forts_and_villages); count > stacking_limit) {
    std::string fields;
    for (const Piece piece : pieces.kinds() & forts_and_villages) {
      fields.append(fields.empty() ? "" : ", ").append(name(piece));
    }
    return fmt::format("{}: a space holds at most {} Forts and Villages, not {} (1.4.2)", fields,
                       stacking_limit, count);
  }
  return {};
}

// 3.2.4, 3.3.3, 3.5.5
std::string why_no_fight(const Battle& battle) {
  if (battle.attacker == Faction::indians) return "attacker: the Indians have no Battle Command";
  const auto present = battle.pieces.kinds();
  if (!(present & pieces_of(battle.attacker))) {
    return fmt::format("attacker: the {} have no piece here to attack with",
                       title(battle.attacker));
  }
  if (!(present & pieces_of(battle.side(Role::defender)))) {
    return fmt::format("attacker: the {} have nobody to fight; add enemy pieces",
                       title(battle.attacker));
  }
  return {};
}

std::string why_choices_impossible(const Battle& battle) {
  for (const Faction faction : all_factions) {
    if ((battle.leaders & leaders_of(faction)).several()) {
      return fmt::format("leaders: the {} have one Leader at a time (1.10)", title(faction));
    }
  }
  if (battle.blockade && battle.terrain != Terrain::city &&
      battle.terrain != Terrain::west_indies) {
    return "blockade: needs the terrain city or west-indies (1.9)";
  }
  if (battle.common_cause != 0) {
    if (battle.attacker != Faction::british) {
      return "common_cause: only in a British attack (4.2.1)";
    }
    const int most = battle.pieces.count(war_parties);
    if (battle.common_cause < 0 || battle.common_cause > most) {
      return fmt::format("common_cause: at most {}, the War Parties here", most);
    }
  }
  for (const Role role : both_roles) {
    const int count = battle.activates[role];
    if (count == 0 || (count > 0 && count <= can_activate(battle, role))) continue;
    return fmt::format("{}_activates: at most {}, the Underground units that it can use",
                       role == Role::attacker ? "attacker" : "defender",
                       can_activate(battle, role));
  }
  return {};
}

}  // namespace

std::string why_impossible(const Battle& battle) {
  for (const auto why :
       {why_rules_impossible, why_pieces_impossible, why_no_fight, why_choices_impossible}) {
    if (auto reason = why(battle); !reason.empty()) return reason;
  }
  return {};
}

}  // namespace coinsim::liberty

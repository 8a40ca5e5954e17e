// Internal. The house rules that are numbers: the key of each under [rules], and its range.
#pragma once

#include <string>

#include "coinsim/chance/d3.h"
#include "coinsim/liberty/house_rules.h"

namespace coinsim::liberty {

template <class Table>
struct NumberRule {
  const char* key;
  std::int8_t Table::*value;
  int least;
  int most;
};

inline constexpr NumberRule<Rules> number_rules[]{
    {"victory_lead", &Rules::victory_lead, 0, 99},
    {"fort_bonus", &Rules::fort_bonus, -20, 20},
    {"treaty_preparations", &Rules::treaty_preparations, 0, 99}};

inline constexpr NumberRule<BattleRules> battle_rules[]{
    {"force_per_die", &BattleRules::force_per_die, 1, 10},
    {"most_dice", &BattleRules::most_dice, 1, chance::most_d3},
    {"regulars_modifier", &BattleRules::regulars_modifier, 0, 5},
    {"underground_modifier", &BattleRules::underground_modifier, 0, 5},
    {"leader_modifier", &BattleRules::leader_modifier, 0, 5},
    {"fort_modifier", &BattleRules::fort_modifier, 0, 5},
    {"blockade_modifier", &BattleRules::blockade_modifier, 0, 5},
    {"reserve_modifier", &BattleRules::reserve_modifier, 0, 5},
    {"lauzun_modifier", &BattleRules::lauzun_modifier, 0, 5},
    {"washington_modifier", &BattleRules::washington_modifier, 0, 5},
    {"regular_losses", &BattleRules::regular_losses, 1, 5},
    {"continental_losses", &BattleRules::continental_losses, 1, 5},
    {"fort_losses", &BattleRules::fort_losses, 1, 5},
    {"win_the_day_pieces", &BattleRules::win_the_day_pieces, 1, 10}};

// Calls `visit(key, value, least, most)` for each, with a key such as "battle.most_dice".
void for_each_number(const Rules& rules, auto visit) {
  for (const auto& [key, value, least, most] : number_rules) {
    visit(std::string(key), rules.*value, least, most);
  }
  for (const auto& [key, value, least, most] : battle_rules) {
    visit(std::string("battle.") + key, rules.battle.*value, least, most);
  }
}

}  // namespace coinsim::liberty

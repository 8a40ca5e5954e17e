// Internal. The keys of a position's [rules] table.
#pragma once

#include <string>
#include <vector>

#include "coinsim/liberty/rules/board/number_rules.h"

namespace coinsim::liberty {

struct YesNoRule {
  const char* key;
  bool Rules::*value;
};
inline constexpr YesNoRule yes_no_rules[]{
    {"patriots_battle_active_only", &Rules::patriots_battle_active_only},
    {"patriots_strike_one", &Rules::patriots_strike_one},
    {"british_skirmish_spares_forts", &Rules::british_skirmish_spares_forts},
    {"scout_without_target", &Rules::scout_without_target}};

inline constexpr int most_handicap = 10;

// The 24 tie orders. A setting gives one by its place here.
using TieOrder = decltype(Rules::tie_order);
std::vector<TieOrder> tie_orders();

// Such as "fort_bonus" and "handicap.french".
std::vector<std::string> rule_keys();
// As `--set` takes it.
std::string tie_order_word(const TieOrder& order);
// As a TOML list.
std::string tie_order_text(const TieOrder& order);

// "victory_lead = 8" and so on, for each rule that is not as printed.
std::vector<std::string> house_rules(const Rules& rules);

}  // namespace coinsim::liberty

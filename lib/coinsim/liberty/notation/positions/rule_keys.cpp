#include "coinsim/liberty/notation/positions/rule_keys.h"

#include <fmt/format.h>

#include <algorithm>

#include "coinsim/liberty/names.h"

namespace coinsim::liberty {

std::vector<TieOrder> tie_orders() {
  TieOrder order{Faction::british, Faction::patriots, Faction::french, Faction::indians};
  std::vector<TieOrder> orders{order};
  while (std::ranges::next_permutation(order).found) orders.push_back(order);
  return orders;
}

std::string tie_order_word(const TieOrder& order) {
  return fmt::format("{}+{}+{}+{}", name(order[0]), name(order[1]), name(order[2]), name(order[3]));
}

std::string tie_order_text(const TieOrder& order) {
  return fmt::format(R"(["{}", "{}", "{}", "{}"])", name(order[0]), name(order[1]), name(order[2]),
                     name(order[3]));
}

std::vector<std::string> rule_keys() {
  std::vector<std::string> keys{"tie_order"};
  for (const Faction faction : all_factions) {
    keys.push_back(fmt::format("handicap.{}", name(faction)));
  }
  for_each_number(Rules{},
                  [&](const std::string& key, auto... /*figures*/) { keys.push_back(key); });
  for (const YesNoRule& rule : yes_no_rules) keys.emplace_back(rule.key);
  return keys;
}

std::vector<std::string> house_rules(const Rules& rules) {
  constexpr Rules printed;
  std::vector<std::string> changes;
  const auto add_changed = [&](const char* prefix, const auto& table, const auto& now) {
    const std::remove_cvref_t<decltype(now)> usual;
    for (const auto& rule : table) {
      if (now.*rule.value == usual.*rule.value) continue;
      changes.push_back(fmt::format("{}{} = {}", prefix, rule.key, now.*rule.value));
    }
  };
  add_changed("", number_rules, rules);
  add_changed("battle.", battle_rules, rules.battle);
  add_changed("", yes_no_rules, rules);
  for (const Faction faction : all_factions) {
    if (rules.handicap[faction] == 0) continue;
    changes.push_back(fmt::format("handicap.{} = {}", name(faction), rules.handicap[faction]));
  }
  if (rules.tie_order != printed.tie_order) {
    changes.push_back("tie_order = " + tie_order_text(rules.tie_order));
  }
  return changes;
}

}  // namespace coinsim::liberty

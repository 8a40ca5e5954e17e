#include "coinsim/liberty/notation/positions/rule_keys.h"

#include <fmt/core.h>

namespace coinsim::liberty {

std::vector<std::string> rule_keys() {
  std::vector<std::string> keys;
  for (const NumberRule& rule : number_rules) keys.emplace_back(rule.key);
  for (const YesNoRule& rule : yes_no_rules) keys.emplace_back(rule.key);
  return keys;
}

std::vector<std::string> house_rules(const Rules& rules) {
  constexpr Rules printed;
  std::vector<std::string> changes;
  const auto add_changed = [&](const auto& table) {
    for (const auto& rule : table) {
      if (rules.*rule.value == printed.*rule.value) continue;
      changes.push_back(fmt::format("{} = {}", rule.key, rules.*rule.value));
    }
  };
  add_changed(number_rules);
  add_changed(yes_no_rules);
  return changes;
}

}  // namespace coinsim::liberty

#include "coinsim/tarleton/board.h"

#include <algorithm>

namespace coinsim::tarleton {

Names over_command_limit(const Stack& stack) {
  const auto own = stack.militia.find(stack.colony);
  const int limit = own == stack.militia.end() ? 0 : own->second;
  Names over;
  for (const auto& [colony, count] : stack.militia) {
    if (count > limit) over.push_back(colony);
  }
  return over;
}

Garrisons garrisons(const std::map<std::string, Area>& areas) {
  std::map<std::string, int> in_the_field;
  for (const auto& [name, area] : areas) in_the_field[name] = area.regulars + area.loyalists;

  Garrisons result;
  // 16.5.2 and 16.5.3: a fort built or retaken takes 1 SP out of the field. Building goes first.
  for (const Fort fort : {Fort::british, Fort::build, Fort::retake}) {
    for (const auto& [name, area] : areas) {
      if (area.fort != fort) continue;
      const int cost = fort == Fort::british ? 0 : 1;
      int& payer = in_the_field[area.retaken_from.value_or(name)];
      if (payer < cost) {
        result.unpaid_forts.insert(name);
      } else {
        payer -= cost;
        result.controlled.insert(name);
      }
    }
  }
  // 16.5.1
  for (const auto& [name, sp] : in_the_field) {
    if (sp > 0) result.controlled.insert(name);
  }
  result.tied_down = static_cast<int>(result.controlled.size());
  return result;
}

Names not_controlled(const Names& areas, const Garrisons& garrisons) {
  Names lacking = areas;
  std::erase_if(lacking, [&](const auto& area) { return garrisons.controlled.contains(area); });
  return lacking;
}

Names lacking_for_kings_peace(Names areas, const Garrisons& garrisons) {
  constexpr const char* hillsborough = "hillsborough";
  if (std::ranges::find(areas, hillsborough) == areas.end()) areas.emplace_back(hillsborough);
  return not_controlled(areas, garrisons);
}

}  // namespace coinsim::tarleton

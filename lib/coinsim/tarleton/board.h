// Public. The expansion rules of Tarleton's Quarter! that a board either meets or does not.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace coinsim::tarleton {

// The base game's map is not known here, so areas and colonies go by the user's own names.
using Names = std::vector<std::string>;

struct Stack {
  std::string colony;                  // the militia leader's own
  std::map<std::string, int> militia;  // by colony
};

// 10.2.4: the colonies of which the stack has more militia than of its leader's own.
Names over_command_limit(const Stack& stack);

// A `british` fort has its garrison already. One to `build` or `retake` has yet to be paid for.
enum class Fort : std::uint8_t { none, british, build, retake };

struct Area {
  int regulars = 0;
  int loyalists = 0;
  Fort fort = Fort::none;
  std::optional<std::string> retaken_from;  // the nearest force, if not the area's own
};

struct Board {
  std::map<std::string, Stack> stacks;  // by leader
  std::map<std::string, Area> areas;
  std::map<std::string, Names> supply_paths;
  std::optional<Names> north_carolina;  // the areas that the base game asks for King's Peace
};

struct Garrisons {
  std::set<std::string> controlled;
  std::set<std::string> unpaid_forts;  // no SP was there to become the garrison
  int tied_down = 0;                   // SP, those inside forts among them
};

// 16.5: an area is controlled with 1 SP in it, for which a fort's own garrison serves.
Garrisons garrisons(const std::map<std::string, Area>& areas);

// 16.5: the areas of a path through which supply cannot be traced.
Names not_controlled(const Names& areas, const Garrisons& garrisons);

// 13.1.2: the areas still lacking for King's Peace in North Carolina, which needs Hillsborough too.
Names lacking_for_kings_peace(Names areas, const Garrisons& garrisons);

}  // namespace coinsim::tarleton

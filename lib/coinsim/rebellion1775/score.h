// Public. Control, reinforcements and the final score of 1775: Rebellion.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coinsim/rebellion1775/battle.h"

namespace coinsim::rebellion1775 {

inline constexpr std::array<std::string_view, 16> colony_names{
    "nova-scotia",   "quebec",         "maine",          "new-hampshire",
    "massachusetts", "rhode-island",   "connecticut",    "new-york",
    "new-jersey",    "pennsylvania",   "delaware",       "maryland",
    "virginia",      "north-carolina", "south-carolina", "georgia"};

inline constexpr int units_reinforcing = 4;

struct Area {
  std::string name;
  Armies armies{};
  int independent_natives = 0;
};

struct Colony {
  std::string name;
  std::vector<Area> areas;
};

struct Position {
  std::vector<Colony> colonies;  // those left out are empty
  Armies fled{};
  std::optional<Side> attacker;  // whose turn it is; needed only where an Area is contested
};

// Throws InputError unless the position could be on the table.
void check(const Position& position);

// As the board stands, before any battle.
std::optional<Side> controller(const Colony& colony);
BySide<int> colonies_controlled(const Position& position);
int reinforcements(const Position& position, Faction faction);

// Most Colonies wins, and a tie stands.
std::optional<Side> leader(const BySide<int>& score);

struct ScoreOdds {
  std::vector<BySide<double>> p_controls;  // for each Colony of the position
  std::map<BySide<int>, double> scores;
  BySide<double> p_wins{};
  double p_tie = 0;
};

// The exact odds of the score once every contested Area is fought out, with nobody retreating.
ScoreOdds score_odds(const Position& position, Losses losses = Losses::best,
                     const Dice& dice = standard_dice());

}  // namespace coinsim::rebellion1775

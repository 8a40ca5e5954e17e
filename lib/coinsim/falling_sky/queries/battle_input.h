// Internal. How a Battle is stated, for `battle` and `need`.
#pragma once

#include <array>

#include "coinsim/falling_sky/queries/fields.h"
#include "coinsim/falling_sky/queries/game_fields.h"
#include "coinsim/falling_sky/queries/margins.h"

namespace coinsim::falling_sky {

enum class Goal : std::uint8_t { all, leader, stronghold, every_ally, every_legion };

struct BattleInput {
  std::array<std::optional<TypedArmy>, 2> typed;
  std::array<TypedArmy, 2> sides;
  std::optional<bool> ambush;
  Battle rest;  // all but the armies and the Ambush
  StatedTracks tracks;
  SharedPosition position;
  std::optional<Region> region;
  // For `need`.
  std::optional<std::size_t> add;  // its place among piece_fields
  Goal goal = Goal::all;
  std::optional<int> remove;
  double chance = 0.8;

  // A side that its pieces do not name is the first faction that could be it.
  Battle battle() const;
  // That, and the others that it could be where a side names no faction.
  std::vector<Battle> readings() const;
};

// An input that the odds themselves depend on.
const char* why_unknown(const BattleInput& in);

struct BattleAnswer {
  Battle battle;
  Outcomes outcomes;
  MarginChanges margins;

  std::size_t added_piece = 0;
  std::optional<int> needed;
  double p_goal = 0;
};

using DeclareBattle = query::Declare<BattleInput, BattleAnswer>;

void declare_battle(DeclareBattle& q);

}  // namespace coinsim::falling_sky

// Internal. Fields that the queries about whole games share.
#pragma once

#include "coinsim/liberty/queries/players.h"

namespace coinsim::liberty {

using PositionInput = game_queries::PositionInput<Volume>;
using SimulationInput = game_queries::SimulationInput<Volume>;
using TurnInput = game_queries::TurnInput<Volume>;
using game_queries::declare_players;
using game_queries::declare_position;
using game_queries::declare_simulation;
using game_queries::declare_solo;
using game_queries::declare_turn;
using game_queries::declare_variance;
using game_queries::declare_weights;
using game_queries::wins_column;
inline constexpr auto at_event = game_queries::at_event<Volume>;

// The inputs of `victory`.
void add_score(std::vector<query::Column>& columns);
void add_score(query::Row& row, const Score& score);

}  // namespace coinsim::liberty

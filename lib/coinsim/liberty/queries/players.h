// Internal. Who plays on.
#pragma once

#include "coinsim/game_queries/players.h"
#include "coinsim/liberty/players/search/trained_rules.h"
#include "coinsim/liberty/queries/fields.h"

namespace coinsim::liberty {

using PlayersInput = game_queries::PlayersInput<Volume>;
using game_queries::lineup_note;
using game_queries::SeatColumns;
using game_queries::stand_ins_note;
using game_queries::usual_games;
inline constexpr auto read_evaluator = game_queries::read_evaluator<Volume>;

}  // namespace coinsim::liberty

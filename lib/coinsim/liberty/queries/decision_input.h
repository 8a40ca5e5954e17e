// Internal. The choice that a position or a record leaves to a faction.
#pragma once

#include "coinsim/liberty/analysis/advice/options.h"
#include "coinsim/liberty/queries/game_fields.h"

namespace coinsim::liberty {

struct DecisionInput : TurnInput, PlayersInput {
  bool as_non_player = false;

  // The game, if the record leaves a choice open for the faction.
  const GameHistory* open_choice() const;
  // Throws InputError if there is none.
  Decision decision(const Lineup& lineup) const;

  // The option's steps on one line, to add to the record.
  std::string steps_of(const Option& option) const;
};

}  // namespace coinsim::liberty

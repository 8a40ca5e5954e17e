// Internal. The swords and muskets under the faction symbols on the cards (8.1, 8.3.1).
#pragma once

#include "coinsim/liberty/players/non_player/event_trial.h"
#include "coinsim/liberty/rules/board/cards.h"

namespace coinsim::liberty::bots {

bool ignores(Faction faction, Card card);

// The half that a non-player would execute (8.3.2).
Half half_for(const State& state, Faction faction);

// The spaces to select first on the current card, or all.
SpaceSet instructed_spaces(const State& state, Faction faction);
// The factions to target first, and the kinds of piece to place first; or all.
FactionSet instructed_targets(const State& state, Faction faction);
PieceSet instructed_pieces(const State& state, Faction faction);

// Whether the instruction lets the faction play the Event that was tried from `state`.
bool instruction_allows(const State& state, const EventTrial& trial, Faction faction);

}  // namespace coinsim::liberty::bots

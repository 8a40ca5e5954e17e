// Internal. All that a game does by itself: the deal, the dice and the built-in players.
#pragma once

#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/session.h"

namespace coinsim::liberty {

// Throws InputError if no game could start so.
Heading heading_of(const SessionSetup& setup);

// Returns those that are then to play by a non-player's rules.
FactionSet name_players(Heading& heading, const PerFaction<std::optional<Play>>& players);

// Who plays a faction; nothing for a person.
std::optional<Play> player_of(const Heading& heading, Faction faction);

// Goes on, as the heading allows, until a person must choose, turn a card or roll.
void run_on(GameHistory& history, const std::function<void()>& before_each_card = {});

// The one step that the player, or the game's luck, would take now.
void take_one_step(GameHistory& history, Play player);

}  // namespace coinsim::liberty

// Internal. A game in progress, as far as it is known.
#pragma once

#include <optional>

#include "coinsim/rebellion1775/game/state.h"

namespace coinsim::rebellion1775 {

struct Start {
  State state;  // whose `played` may lack some Movement cards, but never a Truce
  Hands hands{};
  std::optional<Faction> turn;   // if its cube is already drawn
  std::optional<Side> attacker;  // in battles that are still to be fought
};

// How many Movement cards the faction must have played, beyond those that are known.
int unknown_discards(const Deck& deck, const State& state, Faction faction);

// Whether a position file names a card that only the first release's practice decks had.
bool names_first_practice_cards(const io::Toml& file, const Board& board);

// From a position file. Throws InputError, naming the line and key.
Start read_start(const io::Toml& file, const Box& box);

}  // namespace coinsim::rebellion1775

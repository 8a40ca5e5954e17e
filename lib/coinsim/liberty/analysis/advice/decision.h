// Internal. A faction's choice at some moment of a game.
#pragma once

#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/players/search/next_turn.h"
#include "coinsim/liberty/players/seats/rollout.h"

namespace coinsim::liberty {

struct Decision {
  CardSteps card_steps;  // with the non-players of the game itself, whoever is taken to play on
  Faction faction = Faction::british;
  Lineup lineup;               // who plays on afterwards
  bool as_non_player = false;  // 8.1: this Command is not Limited, and takes no pieces from the map
  // A Stroke or the Treaty is weighed against keeping it, and not against the faction's turns.
  bool only_this_question = false;

  // The rules by which an option's steps must be legal.
  Seating seating_of_steps() const;
  // Games that go on with these steps, and games in which the seat's own player chooses.
  Simulation after(std::span<const Step> plan) const;
  Simulation left_to_seat() const {
    return starting_at({card_steps}, lineup.from(card_steps.start));
  }
};

// The choice at hand. Throws InputError if no faction has one.
Decision decision_at(const GameHistory& history);

}  // namespace coinsim::liberty

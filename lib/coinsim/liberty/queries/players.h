// Internal. Who plays on, for the queries that take their seats from a record unless told
// otherwise.
#pragma once

#include "coinsim/liberty/analysis/advice/decision.h"
#include "coinsim/liberty/queries/game_fields.h"

namespace coinsim::liberty {

struct Lineup {
  PerFaction<Play> play;
  Solo solo = Solo::no;

  FactionSet non_players() const { return Simulation{.play = play}.non_players(); }
};

// As `whose_play`, for games in which `quick` stands in for `strong`.
std::string whose_later_play(Lineup lineup);

struct PlayersInput {
  PerFaction<std::optional<Play>> play;
  std::optional<Play> all;
  Evaluator evaluator;

  // A seat that is not given is `usual`. But in a record that says who plays, it is a non-player if
  // it was one, and otherwise `quick`.
  Lineup lineup_for(const GivenPosition& position, std::optional<Solo> solo, Play usual) const;
};

// The choice that a position or a record leaves to a faction.
struct DecisionInput : TurnInput, PlayersInput {
  bool as_non_player = false;
  bool reduce_variance = false;

  // The game, if the record leaves a choice open for the faction.
  const GameHistory* open_choice() const;
  // Throws InputError if there is none.
  Decision decision(const Lineup& seats) const;
};

// The evaluator knows no half-played turn, so `quick` finishes it, on each of a few throws.
Evaluation evaluate_half_played(const GivenPosition& position, const Lineup& table,
                                const Evaluator& evaluator);

template <class Input, class Result>
void declare_players(query::Declare<Input, Result>& q, const std::string& by_default) {
  for (const Faction faction : all_factions) {
    q.choice(
         std::string(name(faction)),
         [faction](PlayersInput & in) -> auto& { return in.play[faction]; }, player_words(),
         "who plays the " + title(faction))
        .optional();
  }
  q.choice("all", &PlayersInput::all, player_words(),
           "who plays each faction that is not given; by default " + by_default)
      .optional();
  declare_weights(q, &PlayersInput::evaluator);
}

}  // namespace coinsim::liberty

// Internal. Who plays on. Every query about whole games has these fields, and this one rule for
// them.
#pragma once

#include "coinsim/liberty/players/seats/lineup.h"
#include "coinsim/liberty/queries/fields.h"

namespace coinsim::liberty {

struct PlayersInput {
  PerFaction<std::optional<Play>> play;
  std::optional<Play> all;
  std::optional<Solo> solo;
  Evaluator evaluator;
  SeatEvaluators seat_evaluators;

  // A seat that neither a flag nor the record names is `quick`. But if 8.8 is asked for, and no
  // record says who the lone player is, it is a non-player.
  Lineup lineup_for(const Heading* record) const;
  Lineup lineup_for(const GivenPosition& position) const {
    return lineup_for(position.game ? &position.game->open.heading() : nullptr);
  }
};

// A file of weights, or "built-in".
Evaluator read_evaluator(const std::string& path);

// To stand above an answer: whose play it assumes, and that 8.8 applies, if it does.
std::string lineup_note(const Lineup& lineup);
// The same for an answer that has stand-ins for the slow players.
std::string stand_ins_note(const Lineup& lineup);

// Fewer than `most` with a seat that searches, so that the answer comes within a minute or so.
std::int64_t usual_games(const Lineup& lineup, std::int64_t most);

// For a std::optional<Solo> member.
template <class Input, class Result>
void declare_solo(query::Declare<Input, Result>& q, auto at, const std::string& by_default) {
  q.choice("solo", at, {"no", "yes", "hard"},
           "One-Player Victory (8.8), and hard for its Difficulty Option; by default " + by_default)
      .optional();
}

// For an input with the members `evaluator` and `seat_evaluators`.
template <class Input, class Result>
void declare_weights(query::Declare<Input, Result>& q) {
  q.parsed("weights", &Input::evaluator, read_evaluator,
           "a file from `train`, in place of the built-in weights")
      .called("FILE");
  for (const Faction faction : all_factions) {
    q.parsed(
         std::string(name(faction)) + "_weights",
         [faction](Input & in) -> auto& { return in.seat_evaluators[faction]; }, read_evaluator,
         "weights for that seat alone; the others are not told")
        .called("FILE");
  }
}

// Whether each row names the players, or only a row for which they are given.
enum class SeatColumns : bool { if_given, always };

template <class Input, class Result>
void declare_players(query::Declare<Input, Result>& q,
                     SeatColumns columns = SeatColumns::if_given) {
  for (const Faction faction : all_factions) {
    query::Field& seat = q.choice(
        std::string(name(faction)),
        [faction](PlayersInput & in) -> auto& { return in.play[faction]; }, words_for(all_players),
        "who plays the " + title(faction));
    if (columns == SeatColumns::if_given) seat.optional();
  }
  q.choice("all", &PlayersInput::all, words_for(all_players),
           "who plays each faction that is not given; by default whoever a record names, and "
           "otherwise `quick`")
      .optional();
  declare_solo(
      q, &PlayersInput::solo,
      "as a record says, or yes if just one faction plays by a player's rules. With it, the seats "
      "that are not given are non-players");
  declare_weights(q);
}

}  // namespace coinsim::liberty
